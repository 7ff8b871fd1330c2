#include "scenes/app.hpp"
#include "scenes/setup/tabs.hpp"
#include "ui/choices.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {
namespace {

/// One switch of the tab, with the line that says what it does.
struct AidSwitch {
    std::string id;
    std::string icon;
    std::string title;
    std::string line;
};

void put_aid(ui::Page& page, ui::Rect box, const AidSwitch& aid, bool on, const std::function<void()>& flip) {
    page.draw(ui::Panel{box, 16, ui::theme::sand});
    ui::Rect row = box.inset(16, 8);
    ui::icon(page, aid.icon, row.cut_left(36, 16).centre(), 34, ui::theme::teal);
    ui::toggle(page, {aid.id, aid.title, row.cut_right(126, 14), flip}, on,
               on ? words::tr("On") : words::tr("Off"));
    ui::label(page, aid.title, row.cut_top(34), {ui::theme::display(21)});
    ui::paragraph(page, aid.line, row, {ui::theme::body(15), ui::theme::soft_ink}, ui::Hang::top);
}

} // namespace

void aids_tab(ui::Page& page, ui::Rect room, App& app, GameKind game, const Editable<Aids>& aids) {
    using words::tr;
    const auto next_row = [&room] { return room.cut_top(92, 10); };
    const auto offer = [&](bool Aids::*field, const AidSwitch& aid) {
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
}

} // namespace pegs::scenes
