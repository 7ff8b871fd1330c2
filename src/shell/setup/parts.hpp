#pragma once

#include "base/text.hpp"
#include "table/dialog.hpp"
#include "table/game_view.hpp"

namespace pegs {

ui::Block players_tab(ui::Stage& stage, const Editable<std::vector<Seat>>& seats, Colour felt);
ui::Block rules_tab(const Editable<AnyRules>& rules);
ui::Block aids_tab(ui::Stage& stage, const GameView& view, SettingsInForce& settings,
                   const Editable<Aids>& aids);

/// Shows and copies the seed of a game, and takes one for the next.
class SeedDialog : public Dialog {
public:
    SeedDialog(ui::Stage& stage, const Match& match, std::optional<Seed>& next_seed);

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    ui::Block current();
    ui::Block pad();
    void add_digit(char digit);
    void rub_out() { typed_.erase(previous_character(typed_, typed_.size())); }

    const Match& match_;
    std::optional<Seed>& next_seed_;
    std::string typed_;
    bool copied_ = false;
};

} // namespace pegs
