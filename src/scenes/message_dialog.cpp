#include "scenes/message_dialog.hpp"

#include "scenes/app.hpp"
#include "ui/widgets.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {

void MessageDialog::compose(ui::Page& page) {
    constexpr double width = 760;
    constexpr ui::Font font = ui::theme::body(18);
    const auto lines = static_cast<double>(ui::wrap(page, text_, font, width - 56).size());
    ui::Rect room = ui::dialog(page, {width, std::min(660.0, 206 + lines * 24)});
    ui::Rect top = room.cut_top(52, 8);
    ui::icon(page, "warning", top.cut_left(36, 14).centre(), 36, ui::theme::red);
    ui::label(page, title_, top, {ui::theme::display(28)});
    ui::button(page,
               {"close", words::tr("Close"), room.cut_bottom(58, 20).cut_right(180),
                [this] { app_.close_dialog(); }},
               {ui::ButtonKind::main, "check", 22});
    ui::paragraph(page, text_, room, {font});
}

bool MessageDialog::key(const ui::KeyPressed& input) {
    if (input.key == ui::Key::escape) {
        app_.close_dialog();
    }
    return input.key == ui::Key::escape;
}

} // namespace pegs::scenes
