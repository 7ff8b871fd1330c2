#include "table/review/review.hpp"

#include "base/translate.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"

namespace pegs {

void ReviewScene::compose(ui::Page& page) {
    put_table(page);
    Rect room = wide_room(page);
    const Review* found = work_.result();
    put_heading(page, room.cut_top(theme::finger, 12), found != nullptr && found->has_choices());
    ui::card(page, room);
    room = room.inset(24, 18);
    if (found == nullptr) {
        put_progress(page, room);
        return;
    }
    const Reviewed game{match_, *found, progress_caption_};
    if (shows_choices_) {
        choices_.put(page, room, game);
    } else {
        put_lead_page(page, room, game);
    }
}

void ReviewScene::put_heading(ui::Page& page, Rect strip, bool tabbed) {
    ui::button(page, {"back", tr("Back"), strip.cut_left(130, 20), [this] { close(); }},
               {ui::ButtonKind::on_table, "back", 17});
    if (tabbed) {
        ui::tabs(page, strip.cut_right(440, 16),
                 {{"tab-lead", tr("The chart"), "people"}, {"tab-choices", tr("Luck and choices"), "hint"}},
                 shows_choices_ ? 1 : 0, [this](int tab) { shows_choices_ = tab == 1; });
    }
    ui::heading(page, tr("How the game went"), strip, {theme::display(28), theme::cream});
}

void ReviewScene::put_progress(ui::Page& page, Rect room) const {
    room = room.centred(520, 80);
    ui::label(page, tr("Looking back over the game…"), room.cut_top(50, 14), ui::centred(theme::display(24)));
    ui::bar(page, room, work_.done(), theme::teal);
}

} // namespace pegs
