#include "table/message.hpp"

#include "shell/app.hpp"
#include "ui/widgets.hpp"

namespace pegs {

void MessageDialog::compose(ui::Page& page) {
    constexpr double width = 760;
    constexpr ui::Font font = ui::theme::body(18);
    const auto lines = static_cast<double>(ui::wrap(page, text_, font, width - 56).size());
    Rect room = ui::dialog(page, {width, std::min(660.0, 206 + lines * 24)});
    Rect top = room.cut_top(52, 8);
    ui::icon(page, "warning", top.cut_left(36, 14).centre(), 36, ui::theme::red);
    ui::label(page, title_, top, {ui::theme::display(28)});
    put_close_button(page, room.cut_bottom(58, 20).cut_right(180));
    ui::paragraph(page, text_, room, {font});
}

} // namespace pegs
