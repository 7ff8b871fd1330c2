#pragma once

#include "match/game_kind.hpp"
#include "ui/scene.hpp"

namespace pegs::scenes {

class App;

/// Shows and copies the seed of a game, and takes one for the next.
class SeedDialog : public ui::Scene {
public:
    SeedDialog(App& app, GameKind game);

    std::string name() const override { return "seed"; }
    bool is_dialog() const override { return true; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    void put_current(ui::Page& page, ui::Rect box);
    void put_next(ui::Page& page, ui::Rect room);
    void put_pad(ui::Page& page, ui::Rect room);
    void add_digit(char digit);
    void rub_out();

    App& app_;
    GameKind game_;
    std::string typed_;
    bool copied_ = false;
};

} // namespace pegs::scenes
