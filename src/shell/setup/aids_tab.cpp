#include "base/translate.hpp"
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

ui::Block aids_tab(ui::Stage& stage, const GameView& view, SettingsInForce& settings,
                   const Editable<Aids>& aids) {
    const auto aid = [&](bool Aids::*field, const std::string& id, const std::string& icon,
                         const std::string& title, const char* line) {
        const auto flip = aids.edit([field](Aids& next) { next.*field = !(next.*field); });
        return line == nullptr
                   ? ui::Block()
                   : aid_row(icon, title, tr(line), ui::toggle({id, title, flip}, aids.value.*field));
    };
    const bool odds = settings.preferences().show_odds;
    const auto flip_odds = [&settings, odds] { settings.prefer(&store::Preferences::show_odds, !odds); };
    std::optional<Seed>& seed = settings.next_seed;
    return ui::column(
        {aid(&Aids::count_yourself, "count-yourself", "hand", tr("Count it yourself"), view.look().counting),
         aid(&Aids::own_dice, "own-dice", "die", tr("Our own dice"),
             tr_later("Roll real dice, and tap in what they show.")),
         aid(&Aids::guard, "guard", "check", tr("Guard"), view.look().guard),
         aid_row("hint", tr("Show the odds"), tr("See everyone's chances change as you play, in both games."),
                 ui::toggle({"show-odds", tr("Show the odds"), flip_odds}, odds)),
         aid_row("copy", tr("Play the same dice"),
                 seed ? tr("The next new game will use the seed {0}.", *seed)
                      : tr("Share a seed, and a friend gets the rolls that you get."),
                 ui::button({"seed", tr("Seed…"),
                             [&] { open_dialog<SeedDialog>(stage, view.session().match(), seed); }})
                     .wide({96}))},
        10);
}

} // namespace pegs
