#include "table/dialog.hpp"

#include "base/translate.hpp"

namespace pegs {

ui::Block Dialog::back_button() {
    return ui::button({"close", tr("Back"), [this] { close(); }}, {.icon = "back"}).wide({0, 140});
}

ui::Block Dialog::close_button() {
    return ui::button(ui::preferred({"close", tr("Close"), [this] { close(); }}),
                      {ui::ButtonKind::main, "check", 22})
        .wide({0, 180});
}

void ConfirmDialog::compose(ui::Page& page) {
    const auto go_ahead = [this] {
        close();
        confirm_();
    };
    ui::Control other = question_.other;
    other.press = [this] {
        close();
        question_.other.press();
    };
    ui::put_dialog(
        page, {580}, ui::text(question_.title, ui::centred(theme::display(30))),
        ui::column({ui::text(question_.text, ui::centred(theme::body(18), theme::soft_ink)).padded(0, 10),
                    ui::only_if(question_.other.press != nullptr,
                                ui::button(other, {ui::ButtonKind::resume, "die", 18}))},
                   8),
        ui::column(
            {ui::button(ui::preferred({"cancel", tr("Keep it"), [this] { close(); }}),
                        {ui::ButtonKind::main, "check", 26}),

             ui::button({"confirm", question_.action, go_ahead}, {ui::ButtonKind::ending, question_.icon, 15})
                 .centre()},
            16));
}

void MessageDialog::compose(ui::Page& page) {
    ui::put_dialog(
        page, {760},
        ui::with_icon(good_ ? "check" : "warning", good_ ? theme::teal : theme::red, title(title_), 36),
        ui::text(text_, {theme::body(18)}).padded(0, 6), ui::row({ui::spring(), close_button()}));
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
