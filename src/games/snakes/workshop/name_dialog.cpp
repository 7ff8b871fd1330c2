#include "games/snakes/workshop/name_dialog.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/board_builder.hpp"
#include "shell/app.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {

void NameDialog::compose(ui::Page& page) {
    Rect room = ui::dialog(page, {660, 316});
    ui::label(page, question_.title, room.cut_top(46, 10), {ui::theme::display(30)});
    const auto submit = [this] { submit_(trimmed(typed_).empty() ? offered_ : typed_); };
    ui::text_field(page, {"board-name", tr("Name of the board"), room.cut_top(58, 8), typed_, offered_,
                          static_cast<int>(longest_board_name),
                          [this](std::string text) { typed_ = std::move(text); }, submit, true});
    const Rect buttons = room.cut_bottom(62, 12);
    ui::paragraph(page, question_.text, room, {ui::theme::body(17), ui::theme::soft_ink});
    put_back_button(page, buttons.column(0, 2, 20), 22);
    ui::button(page, {"name-done", question_.action, buttons.column(1, 2, 20), submit},
               {ui::ButtonKind::main, question_.icon, 22});
}

} // namespace pegs::snakes
