#pragma once

#include "match/game_kind.hpp"
#include "rules/game.hpp"
#include "ui/scene.hpp"

namespace pegs::scenes {

class App;

/// What the two games' tables share: the heading, its buttons and keys, the pace, and the celebration.
class GameScene : public ui::Scene {
public:
    GameScene(App& app, GameKind kind) : app_(app), kind_(kind) {}

    std::string name() const override;
    bool key(const ui::KeyPressed& input) override;
    bool animated() const override { return busy() || ending_.running(now()) || celebration_.running(now()); }

protected:
    /// Draws the title and the buttons, and returns the room between them.
    ui::Rect heading(ui::Page& page, ui::Rect strip, double title_size);
    /// The control that starts the next game, once this one is over.
    ui::Control play_again(ui::Rect box);
    void restart();

    /// How long something takes at the chosen speed.
    ui::Seconds paced(ui::Seconds normal) const;
    void end_game(ui::Seconds start, bool won);
    ui::Tween celebration() const { return celebration_; }

private:
    /// Does nothing unless the dice may be rolled now.
    virtual void roll() = 0;

    App& app_;
    GameKind kind_;
    ui::Tween ending_; ///< Enter does nothing meanwhile, so that one too many cannot wipe the result.
    ui::Tween celebration_;
};

} // namespace pegs::scenes
