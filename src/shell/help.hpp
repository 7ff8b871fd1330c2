#pragma once

#include "engine/game_kind.hpp"
#include "engine/setup.hpp"
#include "table/dialog.hpp"

namespace pegs {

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

} // namespace pegs
