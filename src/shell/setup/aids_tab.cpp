#include "base/translate.hpp"
#include "shell/app.hpp"
#include "shell/seed.hpp"
#include "shell/setup/tabs.hpp"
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
    page.draw(ui::Panel{box, 16, ui::theme::sand});
    Rect row = box.inset(16, 8);
    ui::icon(page, aid.icon, row.cut_left(36, 16).centre(), 34, ui::theme::teal);
    const Rect control = row.cut_right(126, 14);
    ui::label(page, aid.title, row.cut_top(34), {ui::theme::display(21)});
    ui::paragraph(page, aid.line, row, {ui::theme::body(15), ui::theme::soft_ink}, ui::Hang::top);
    return control;
}

void put_aid(ui::Page& page, Rect box, const AidRow& aid, bool on, const std::function<void()>& flip) {
    ui::toggle(page, {aid.id, aid.title, put_aid_row(page, box, aid), flip}, on, on ? tr("On") : tr("Off"));
}

void put_seed_row(ui::Page& page, Rect box, App& app, GameKind game) {
    const std::optional<Seed> seed = app.games().next_seed();
    const AidRow aid{"seed", "copy", tr("Play the same dice"),
                     seed ? tr("The next new game will use the seed {0}.", *seed)
                          : tr("Share a seed, and a friend gets the rolls that you get.")};
    const Rect room = put_aid_row(page, box, aid);
    ui::button(page,
               {aid.id, tr("Seed…"), room.centred(room.w, ui::theme::finger),
                [&app, game] { app.open_dialog<SeedDialog>(game); }},
               {});
}

} // namespace

void put_aids_tab(ui::Page& page, Rect room, App& app, GameKind game, const Editable<Aids>& aids) {
    const auto next_row = [&room] { return room.cut_top(92, 10); };
    const auto offer = [&](bool Aids::*field, const AidRow& aid) {
        put_aid(page, next_row(), aid, aids.value.*field,
                aids.edit([field](Aids& next) { next.*field = !(next.*field); }));
    };
    offer(&Aids::count_yourself,
          {"count-yourself", "hand", tr("Count it yourself"),
           game == GameKind::snakes
               ? tr("After a roll, count along and press the square that your token reaches.")
               : tr("The total and what is left stay hidden, so you do the sums.")});
    offer(&Aids::own_dice,
          {"own-dice", "die", tr("Our own dice"), tr("Roll real dice, and tap in what they show.")});
    if (game == GameKind::elimination) {
        offer(&Aids::guard,
              {"guard", "check", tr("Guard"),
               tr("A peg that would spoil the roll stays out, as long as another would work.")});
    }
    put_aid(page, next_row(),
            {"show-odds", "hint", tr("Show the odds"),
             tr("See everyone's chances change as you play, in both games.")},
            app.shows_odds(), [&app] { app.show_odds(!app.shows_odds()); });
    put_seed_row(page, next_row(), app, game);
}

} // namespace pegs
