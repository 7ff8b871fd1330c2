#include "scenes/confirm_dialog.hpp"

#include "scenes/app.hpp"
#include "ui/widgets.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {

using words::tr;

Question new_game_question() {
    return {tr("Start a new game?"), tr("This one is not finished, and would be lost."), tr("New game"),
            "restart"};
}

void ConfirmDialog::compose(ui::Page& page) {
    ui::Rect room = ui::dialog(page, {580, 250});
    ui::label(page, question_.title, room.cut_top(52),
              {ui::theme::display(30), ui::theme::ink, ui::Align::centre});
    const ui::Rect buttons = room.cut_bottom(62, 12);
    ui::paragraph(page, question_.text, room, {ui::theme::body(18), ui::theme::soft_ink, ui::Align::centre});
    ui::button(page,
               {.id = "cancel",
                .label = tr("Keep it"),
                .box = buttons.column(0, 2, 20),
                .press = [this] { app_.close_dialog(); },
                .preferred = true},
               {ui::ButtonKind::resume, "back", 22});
    ui::button(page, {"confirm", question_.action, buttons.column(1, 2, 20), confirm_},
               {ui::ButtonKind::main, question_.icon, 22});
}

bool ConfirmDialog::key(const ui::KeyPressed& input) {
    if (input.key == ui::Key::escape) {
        app_.close_dialog();
    }
    return input.key == ui::Key::escape;
}

} // namespace pegs::scenes
