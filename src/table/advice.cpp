#include "table/advice.hpp"

#include "base/translate.hpp"
#include "ui/widgets.hpp"

namespace pegs {

void put_hint_and_coach(ui::Page& page, Advice& advice, const AdviceButtons& buttons) {
    const auto hint = [&advice, after = buttons.after_press] {
        advice.hinted = true;
        after();
    };
    const auto coach = [&advice, after = buttons.after_press] {
        advice.coach_open = !advice.coach_open;
        after();
    };
    ui::button(page, {"hint", tr("Hint"), buttons.hint, hint, buttons.enabled},
               {ui::ButtonKind::gold, "hint"});
    ui::button(page, {"coach", tr("Coach"), buttons.coach, coach, buttons.enabled || buttons.looks_back},
               {advice.coach_open ? ui::ButtonKind::resume : ui::ButtonKind::paper,
                advice.coach_open ? "check" : ""});
}

void put_best_sign(ui::Page& page, Point centre, double size) {
    page.draw(ui::Panel{.box = Rect::around(centre, size, size),
                        .radius = size / 2,
                        .fill = ui::theme::teal,
                        .border = white,
                        .border_width = 2});
    ui::icon(page, "hint", centre, size * 0.7, white);
}

} // namespace pegs
