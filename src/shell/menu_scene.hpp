#pragma once

#include "engine/game_kind.hpp"
#include "ui/scene.hpp"

namespace pegs {

class App;

/// The first screen: a card for each game.
class MenuScene : public ui::Scene {
public:
    explicit MenuScene(App& app);

    std::string name() const override { return "menu"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    void stray_click(Point at, Size page) override;

private:
    void put_game_card(ui::Page& page, GameKind game, Rect box);

    App& app_;
    bool snakes_playable_; ///< Found once, as it takes a search of the board.
};

} // namespace pegs
