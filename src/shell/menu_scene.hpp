#pragma once

#include "table/game_view.hpp"

namespace pegs {

/// The first screen: a card for each game.
class MenuScene : public ui::Scene {
public:
    MenuScene(ui::Stage& stage, Navigator& navigator, const GameViews& views,
              const SettingsInForce& settings);

    std::string name() const override { return "menu"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    void stray_click(Point at, Size page) override;

private:
    void put_game_card(ui::Page& page, const GameView& view, Rect box);

    ui::Stage& stage_;
    Navigator& navigator_;
    const GameViews& views_;
    const SettingsInForce& settings_;
    std::map<const GameInfo*, bool> playable_; ///< Found once, as it may take a search.
};

} // namespace pegs
