#pragma once

#include "match/game_kind.hpp"
#include "match/setup.hpp"
#include "ui/scene.hpp"

namespace pegs::scenes {

class App;

/// Each game's rules in four pictures, and the house rules in force.
class HelpDialog : public ui::Scene {
public:
    HelpDialog(App& app, GameKind game, PerGame<Setup> setups)
        : app_(app), game_(game), setups_(std::move(setups)) {}

    std::string name() const override { return "help"; }
    bool is_dialog() const override { return true; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    App& app_;
    GameKind game_;
    PerGame<Setup> setups_;
};

} // namespace pegs::scenes
