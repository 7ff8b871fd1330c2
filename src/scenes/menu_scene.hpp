#pragma once

#include "match/game_kind.hpp"
#include "ui/scene.hpp"

namespace pegs::scenes {

class App;

/// The first screen: a card for each game.
class MenuScene : public ui::Scene {
public:
    explicit MenuScene(App& app);

    std::string name() const override { return "menu"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    void stray_click(ui::Point at, ui::Size page) override;

private:
    void put_game_card(ui::Page& page, GameKind game, ui::Rect box);

    App& app_;
    bool snakes_playable_; ///< Found once, as it takes a search of the board.
};

} // namespace pegs::scenes
