#include "games/snakes/workshop/dialogs.hpp"

#include "base/translate.hpp"
#include "table/dialog.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {
namespace {

void put_guide_step(ui::Page& page, Rect row, const std::string& icon, const std::string& text) {
    row = ui::well(page, row, 16).inset(16, 6);
    const Point badge = row.cut_left(64, 18).centre();
    ui::disc(page, badge, 64, theme::teal);
    ui::icon(page, icon, badge, 36, white);
    ui::paragraph(page, text, row, {theme::body(19)});
}

/// Four things to know about the workshop.
class GuideDialog : public Dialog {
public:
    explicit GuideDialog(ui::Stage& stage) : Dialog(stage, "workshop-help") {}

    void compose(ui::Page& page) override {
        Rect room = ui::dialog(page, {820, 620});
        ui::label(page, tr("How to draw a board"), room.cut_top(46, 12), {theme::display(30)});
        put_close_button(page, room.cut_bottom(58, 16).cut_right(180));
        put_guide_step(
            page, room.row(0, 4, 10), "ladder",
            tr("Drag from one square to another, or tap one and then the other. Up makes a ladder, "
               "down a snake."));
        put_guide_step(
            page, room.row(1, 4, 10), "hand",
            tr("Drag an end to move it. Tap an end to select the ladder or snake, and Delete takes "
               "it away."));
        put_guide_step(page, room.row(2, 4, 10), "chart",
                       tr("The figures follow as you draw. The heat map is darkest where tokens land most "
                          "often."));
        put_guide_step(page, room.row(3, 4, 10), "next",
                       tr("With keys: Enter shows a cursor, the arrows move it, and Enter picks a square. "
                          "Delete removes, Ctrl+Z undoes, Ctrl+Y redoes, and Escape leaves the board."));
    }

    bool key(const ui::KeyPressed& input) override {
        return Dialog::key(input) || act_on(input, {{ui::Key::help, [this] { close(); }}});
    }
};

} // namespace

void open_guide(ui::Stage& stage) {
    open_dialog<GuideDialog>(stage);
}

} // namespace pegs::snakes
