#pragma once

#include "base/text.hpp"
#include "table/dialog.hpp"
#include "table/game_view.hpp"
#include "table/paging.hpp"

namespace pegs {

void put_players_tab(ui::Page& page, Rect room, ui::Stage& stage, const Editable<std::vector<Seat>>& seats);
void put_rules_tab(ui::Page& page, Rect room, const Editable<AnyRules>& rules, Paging& paging);
void put_aids_tab(ui::Page& page, Rect room, ui::Stage& stage, const GameView& view,
                  SettingsInForce& settings, const Editable<Aids>& aids);

/// Shows and copies the seed of a game, and takes one for the next.
class SeedDialog : public Dialog {
public:
    SeedDialog(ui::Stage& stage, const Match& match, std::optional<Seed>& next_seed);

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    void put_current(ui::Page& page, Rect box);
    void put_next(ui::Page& page, Rect room);
    void put_pad(ui::Page& page, Rect room);
    void add_digit(char digit);
    void rub_out() { typed_.erase(previous_character(typed_, typed_.size())); }

    const Match& match_;
    std::optional<Seed>& next_seed_;
    std::string typed_;
    bool copied_ = false;
};

} // namespace pegs
