#pragma once

#include "match/setup.hpp"
#include "ui/scene.hpp"

namespace pegs::scenes {

class App;

/// All the tokens, for one seat to pick from.
class TokenDialog : public ui::Scene {
public:
    TokenDialog(App& app, std::vector<Seat> seats, int seat, std::function<void(int token)> pick)
        : app_(app), seats_(std::move(seats)), seat_(seat), pick_(std::move(pick)) {}

    std::string name() const override { return "tokens"; }
    bool is_dialog() const override { return true; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    void put_choice(ui::Page& page, ui::Rect box, int token);

    App& app_;
    std::vector<Seat> seats_;
    int seat_;
    std::function<void(int)> pick_;
};

} // namespace pegs::scenes
