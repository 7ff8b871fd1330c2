#include "engine/words/words.hpp"
#include "shell/setup/parts.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

/// One row of the tab, with the line that says what it does.
ui::Block aid_row(const std::string& icon, const std::string& title, const std::string& line,
                  const ui::Block& control) {
    const ui::Block words =
        ui::column({ui::text(title, {theme::display(21)}), ui::text(line, ui::small_print)});
    return ui::well(ui::flow({ui::with_icon(icon, theme::teal, words, 34).grown(), control}, 14)).grown();
}

} // namespace

ui::Block aid_switches(const Editable<Seats>& seats, std::optional<int> only,
                       const std::array<const char*, 3>& lines) {
    std::vector<int> people;
    for (int seat = 0; seat < count_of(seats.value); ++seat) {
        if (!nth(seats.value, seat).is_computer() && only.value_or(seat) == seat) {
            people.push_back(seat);
        }
    }
    const auto aid = [&](bool Aids::*field, const std::string& id, const std::string& icon,
                         const std::string& title, const char* line) {
        if (line == nullptr || people.empty()) {
            return ui::Block();
        }
        std::vector<std::string> names;
        for (const int seat : people) {
            if (nth(seats.value, seat).aids.*field) {
                names.push_back(words::player_name(seats.value, seat));
            }
        }
        const bool on = names.size() == people.size();
        const auto flip = seats.edit([=](Seats& all) {
            for (const int seat : people) {
                nth(all, seat).aids.*field = !on;
            }
        });
        return aid_row(icon, title,
                       tr(line) +
                           (on || names.empty() ? "" : ' ' + tr("Now only for {0}.", words::listing(names))),
                       ui::toggle({id, title, flip}, on));
    };
    return ui::column(
        {aid(&Aids::count_yourself, "count-yourself", "hand", tr("Count it yourself"), lines[0]),
         aid(&Aids::guard, "guard", "check", tr("Guard"), lines[1]),
         aid(&Aids::take_back, "take-back", "undo", tr("Take back"), lines[2])},
        10);
}

ui::Block aids_tab(ui::Stage& stage, Navigator& navigator, const GameView& view, SettingsInForce& settings) {
    const GameInfo& game = view.info();
    const GameLook& look = view.look();
    const Editable<bool> own_dice = editable(settings, game, &Setup::own_dice);
    const char* take_back = game.has_choices(settings.chosen(game).rules) ? look.take_back : nullptr;
    const bool odds = settings.preferences().show_odds;
    const auto flip_odds = [&settings, odds] { settings.prefer(&store::Preferences::show_odds, !odds); };
    std::optional<Seed>& seed = settings.next_seed;
    return ui::column(
        {aid_switches(editable(settings, game, &Setup::seats), {}, {look.counting, look.guard, take_back})
             .grown(2),
         aid_row("die", tr("Our own dice"), tr("Roll real dice, and tap in what they show."),
                 ui::toggle({"own-dice", tr("Our own dice"), own_dice.edit([](bool& on) { on = !on; })},
                            own_dice.value)),
         aid_row("hint", tr("Show the odds"), tr("See everyone's chances change as you play, in both games."),
                 ui::toggle({"show-odds", tr("Show the odds"), flip_odds}, odds)),
         aid_row("copy", tr("Play the same dice"),
                 seed ? tr("The next new game will use the seed {0}.", *seed)
                      : tr("Share a seed, and a friend gets the rolls that you get."),
                 ui::button({"seed", tr("Seed…"),
                             [&] { open_dialog<SeedDialog>(stage, view.session().match(), seed); }})
                     .wide({96})),
         aid_row(
             "share", tr("Open a link"),
             tr("Play the board, the rules and the dice that somebody has shared."),
             ui::button({"open-link", tr("Link…"), [&navigator] { navigator.ask_for_link(); }}).wide({96}))},
        10);
}

} // namespace pegs
