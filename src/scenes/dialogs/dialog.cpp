#include "scenes/dialogs/dialog.hpp"

#include "scenes/app.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {

bool Overlay::key(const ui::KeyPressed& input) {
    if (input.key == ui::Key::escape) {
        close();
    }
    return input.key == ui::Key::escape;
}

void Overlay::close() {
    app_.close_dialog();
}

void Dialog::put_back_button(ui::Page& page, ui::Rect box, double size) {
    ui::button(page, {"close", words::tr("Back"), box, [this] { close(); }}, {.icon = "back", .size = size});
}

void Dialog::put_close_button(ui::Page& page, ui::Rect box, ui::ButtonKind kind) {
    ui::button(page,
               {.id = "close",
                .label = words::tr("Close"),
                .box = box,
                .press = [this] { close(); },
                .preferred = true},
               {kind, "check", 22});
}

} // namespace pegs::scenes
