#include "scenes/setup/tabs.hpp"
#include "ui/choices.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {
namespace {

/// One switch of the tab, with what it does in each game.
struct AidSwitch {
    const char* id;
    bool Aids::*field;
    const char* icon;
    const char* title;
    const char* in_snakes;
    const char* in_elimination;
};

constexpr const char* own_dice_line = words::tr_later("Roll real dice, and tap in what they show.");

constexpr std::array aid_switches{
    AidSwitch{"count-yourself", &Aids::count_yourself, "hand", words::tr_later("Count it yourself"),
              words::tr_later("After a roll, count along and press the square that your token reaches."),
              words::tr_later("The total and what is left stay hidden, so you do the sums.")},
    AidSwitch{"own-dice", &Aids::own_dice, "die", words::tr_later("Our own dice"), own_dice_line,
              own_dice_line},
};

} // namespace

void aids_tab(ui::Page& page, ui::Rect room, GameKind game, const Editable<Aids>& aids) {
    using words::tr;
    for (const AidSwitch& aid : aid_switches) {
        const ui::Rect box = room.cut_top(92, 10);
        page.draw(ui::Panel{box, 16, ui::theme::sand});
        ui::Rect row = box.inset(16, 8);
        const bool on = aids.value.*aid.field;
        ui::icon(page, aid.icon, row.cut_left(36, 16).centre(), 34, ui::theme::teal);
        ui::toggle(page,
                   {aid.id, tr(aid.title), row.cut_right(126, 14),
                    aids.edit([field = aid.field, on](Aids& next) { next.*field = !on; })},
                   on, on ? tr("On") : tr("Off"));
        ui::label(page, tr(aid.title), row.cut_top(34), {ui::theme::display(21)});
        ui::paragraph(page, tr(game == GameKind::snakes ? aid.in_snakes : aid.in_elimination), row,
                      {ui::theme::body(15), ui::theme::soft_ink}, ui::Hang::top);
    }
}

} // namespace pegs::scenes
