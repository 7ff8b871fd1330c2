#include "table/dialog.hpp"

#include "base/translate.hpp"

namespace pegs {

void Dialog::put_back_button(ui::Page& page, Rect box, double size) {
    ui::button(page, {"close", tr("Back"), box, [this] { close(); }}, {.icon = "back", .size = size});
}

void Dialog::put_close_button(ui::Page& page, Rect box, ui::ButtonKind kind) {
    ui::button(page, ui::preferred({"close", tr("Close"), box, [this] { close(); }}), {kind, "check", 22});
}

void ConfirmDialog::compose(ui::Page& page) {
    Rect room = ui::dialog(page, {580, 250});
    ui::label(page, question_.title, room.cut_top(52), ui::centred(theme::display(30)));
    const Rect buttons = room.cut_bottom(62, 12);
    ui::paragraph(page, question_.text, room, ui::centred(theme::body(18), theme::soft_ink));
    ui::button(page, ui::preferred({"cancel", tr("Keep it"), buttons.column(0, 2, 20), [this] { close(); }}),
               {ui::ButtonKind::resume, "back", 22});
    const auto go_ahead = [this] {
        close();
        confirm_();
    };
    ui::button(page, {"confirm", question_.action, buttons.column(1, 2, 20), go_ahead},
               {ui::ButtonKind::main, question_.icon, 22});
}

void MessageDialog::compose(ui::Page& page) {
    constexpr double width = 760;
    constexpr ui::Font font = theme::body(18);
    const auto lines = static_cast<double>(ui::wrap(page, text_, font, width - 56).size());
    Rect room = ui::dialog(page, {width, std::min(660.0, 206 + lines * 24)});
    Rect top = room.cut_top(52, 8);
    ui::icon(page, good_ ? "check" : "warning", top.cut_left(36, 14).centre(), 36,
             good_ ? theme::teal : theme::red);
    ui::label(page, title_, top, {theme::display(28)});
    put_close_button(page, room.cut_bottom(58, 20).cut_right(180));
    ui::paragraph(page, text_, room, {font});
}

void pass_on_warnings(ui::Stage& stage, const std::vector<std::string>& warnings) {
    constexpr int most = 8;
    for (int place = 0; place < std::min(count_of(warnings), most); ++place) {
        const int more = place + 1 == most ? count_of(warnings) - most : 0;
        const std::string& warning = nth(warnings, place);
        stage.notify({.text = more == 0 ? warning
                                        : tr_n("{1} (and {0} more warning)", "{1} (and {0} more warnings)",
                                               more, warning),
                      .in_turn = true});
    }
}

} // namespace pegs
