#include "table/dialog.hpp"

#include "base/translate.hpp"
#include "shell/app.hpp"

namespace pegs {

bool Overlay::key(const ui::KeyPressed& input) {
    if (input.key == ui::Key::escape) {
        close();
    }
    return input.key == ui::Key::escape;
}

void Overlay::close() {
    app_.close_dialog();
}

void Dialog::put_back_button(ui::Page& page, Rect box, double size) {
    ui::button(page, {"close", tr("Back"), box, [this] { close(); }}, {.icon = "back", .size = size});
}

void Dialog::put_close_button(ui::Page& page, Rect box, ui::ButtonKind kind) {
    ui::button(
        page,
        {.id = "close", .label = tr("Close"), .box = box, .press = [this] { close(); }, .preferred = true},
        {kind, "check", 22});
}

} // namespace pegs
