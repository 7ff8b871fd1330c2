#pragma once

#include "base/text.hpp"
#include "table/dialog.hpp"
#include "table/game_view.hpp"

namespace pegs {

/// The seats before and after a typed name turned out to be that of somebody who is remembered.
struct Recognition {
    int seat = 0;
    Seats before;
    Seats after;
};

ui::Block players_tab(ui::Stage& stage, const GameView& view, SettingsInForce& settings, Recognition& latest);
ui::Block rules_tab(const Editable<AnyRules>& rules);
ui::Block aids_tab(ui::Stage& stage, Navigator& navigator, const GameView& view, SettingsInForce& settings);

/// One part of the setup that is chosen for a game.
template <class Value>
Editable<Value> editable(SettingsInForce& settings, const GameInfo& game, Value Setup::*part) {
    return {settings.chosen(game).*part, [&settings, &game, part](Value value) {
                Setup next = settings.chosen(game);
                next.*part = std::move(value);
                settings.choose(std::move(next));
            }};
}

/// A switch for each aid that has a line to explain it. It is on if all the people in `seats` have the aid.
/// `only`, if it is given, leaves the other seats out.
ui::Block aid_switches(const Editable<Seats>& seats, std::optional<int> only,
                       const std::array<const char*, 3>& lines);

/// All the tokens, for one seat to pick from.
void open_tokens(ui::Stage& stage, const Editable<Seats>& seats, int seat);
/// One person's own aids, and their name for good.
void open_person(ui::Stage& stage, SettingsInForce& settings, const GameInfo& game, int seat);

/// Shows and copies a seed, and takes another.
class SeedDialog : public Dialog {
public:
    SeedDialog(ui::Stage& stage, const Match& match, std::optional<Seed>& next_seed);
    /// For one that is no game's. `use` is given nothing if a random seed is wanted.
    SeedDialog(ui::Stage& stage, Seed current, std::function<void(std::optional<Seed>)> use)
        : Dialog(stage, "seed"), current_(current), use_(std::move(use)) {}

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    ui::Block current();
    ui::Block pad();
    void add_digit(char digit);
    void rub_out() { typed_.erase(previous_character(typed_, typed_.size())); }

    Seed current_;
    std::function<void(std::optional<Seed>)> use_;
    const GameInfo* game_ = nullptr;
    std::string typed_;
    bool copied_ = false;
};

} // namespace pegs
