#include "base/translate.hpp"
#include "shell/setup/parts.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

/// One row of the tab, with the line that says what it does.
struct AidRow {
    std::string id;
    std::string icon;
    std::string title;
    std::string line;
};

/// Returns the room that is left for the row's control.
Rect put_aid_row(ui::Page& page, Rect box, const AidRow& aid) {
    Rect row = ui::well(page, box, 16).inset(16, 8);
    ui::icon(page, aid.icon, row.cut_left(36, 16).centre(), 34, theme::teal);
    const Rect control = row.cut_right(126, 14);
    ui::label(page, aid.title, row.cut_top(34), {theme::display(21)});
    ui::paragraph(page, aid.line, row, ui::small_print, ui::Hang::top);
    return control;
}

void put_aid(ui::Page& page, Rect box, const AidRow& aid, bool on, const std::function<void()>& flip) {
    ui::toggle(page, {aid.id, aid.title, put_aid_row(page, box, aid), flip}, on);
}

void put_seed_row(ui::Page& page, Rect box, ui::Stage& stage, const Match& match, std::optional<Seed>& seed) {
    const AidRow aid{"seed", "copy", tr("Play the same dice"),
                     seed ? tr("The next new game will use the seed {0}.", *seed)
                          : tr("Share a seed, and a friend gets the rolls that you get.")};
    const Rect room = put_aid_row(page, box, aid);
    ui::button(page,
               {aid.id, tr("Seed…"), room.centred(room.w, theme::finger),
                [&] { open_dialog<SeedDialog>(stage, match, seed); }},
               {});
}

} // namespace

void put_aids_tab(ui::Page& page, Rect room, ui::Stage& stage, const GameView& view,
                  SettingsInForce& settings, const Editable<Aids>& aids) {
    const auto next_row = [&room] { return room.cut_top(92, 10); };
    const auto offer = [&](bool Aids::*field, const AidRow& aid) {
        put_aid(page, next_row(), aid, aids.value.*field,
                aids.edit([field](Aids& next) { next.*field = !(next.*field); }));
    };
    if (view.look().counting != nullptr) {
        offer(&Aids::count_yourself,
              {"count-yourself", "hand", tr("Count it yourself"), tr(view.look().counting)});
    }
    offer(&Aids::own_dice,
          {"own-dice", "die", tr("Our own dice"), tr("Roll real dice, and tap in what they show.")});
    if (view.look().guard != nullptr) {
        offer(&Aids::guard, {"guard", "check", tr("Guard"), tr(view.look().guard)});
    }
    const bool odds = settings.preferences().show_odds;
    put_aid(page, next_row(),
            {"show-odds", "hint", tr("Show the odds"),
             tr("See everyone's chances change as you play, in both games.")},
            odds, [&settings, odds] { settings.prefer(&store::Preferences::show_odds, !odds); });
    put_seed_row(page, next_row(), stage, view.session().match(), settings.next_seed);
}

} // namespace pegs
