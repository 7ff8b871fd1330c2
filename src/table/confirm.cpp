#include "table/confirm.hpp"

#include "base/translate.hpp"
#include "shell/app.hpp"
#include "ui/widgets.hpp"

namespace pegs {

void ConfirmDialog::compose(ui::Page& page) {
    Rect room = ui::dialog(page, {580, 250});
    ui::label(page, question_.title, room.cut_top(52),
              {ui::theme::display(30), ui::theme::ink, ui::Align::centre});
    const Rect buttons = room.cut_bottom(62, 12);
    ui::paragraph(page, question_.text, room, {ui::theme::body(18), ui::theme::soft_ink, ui::Align::centre});
    ui::button(page,
               {.id = "cancel",
                .label = tr("Keep it"),
                .box = buttons.column(0, 2, 20),
                .press = [this] { close(); },
                .preferred = true},
               {ui::ButtonKind::resume, "back", 22});
    const auto go_ahead = [this] {
        close();
        confirm_();
    };
    ui::button(page, {"confirm", question_.action, buttons.column(1, 2, 20), go_ahead},
               {ui::ButtonKind::main, question_.icon, 22});
}

} // namespace pegs
