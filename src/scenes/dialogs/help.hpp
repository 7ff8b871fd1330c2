#pragma once

#include "match/game_kind.hpp"
#include "match/setup.hpp"
#include "scenes/dialogs/dialog.hpp"

namespace pegs::scenes {

/// Each game's rules in four pictures, and the house rules in force.
class HelpDialog : public Dialog {
public:
    HelpDialog(App& app, GameKind game, PerGame<Setup> setups)
        : Dialog(app, "help"), game_(game), setups_(std::move(setups)) {}

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    GameKind game_;
    PerGame<Setup> setups_;
};

} // namespace pegs::scenes
