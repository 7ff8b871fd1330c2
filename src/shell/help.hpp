#pragma once

#include "table/dialog.hpp"
#include "table/game_view.hpp"

namespace pegs {

/// Each game's rules in pictures, and the house rules in force.
class HelpDialog : public Dialog {
public:
    HelpDialog(ui::Stage& stage, Navigator& navigator, const GameViews& views, const GameInfo& game,
               Setups setups, std::optional<Seed>& next_seed)
        : Dialog(stage, "help"), navigator_(navigator), views_(views), game_(&game),
          setups_(std::move(setups)), next_seed_(next_seed) {}

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    Navigator& navigator_;
    const GameViews& views_;
    const GameInfo* game_;
    Setups setups_;
    std::optional<Seed>& next_seed_;
};

} // namespace pegs
