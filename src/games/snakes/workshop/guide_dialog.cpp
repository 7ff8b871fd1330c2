#include "games/snakes/workshop/dialogs.hpp"

#include "base/translate.hpp"
#include "games/snakes/art/jump_words.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {
namespace {

ui::Block guide_step(const std::string& icon, const std::string& text) {
    const ui::Block badge = ui::emblem({56, 56}, [icon](ui::Page& page, Point centre, double scale) {
        ui::disc(page, centre, 56 * scale, theme::teal);
        ui::icon(page, icon, centre, 32 * scale, white);
    });
    return ui::well(ui::flow({badge, ui::text(text, {theme::body(19)}).grown()}, 18).padded(0, 10));
}

/// Four things to know about the workshop.
class GuideDialog : public Dialog {
public:
    explicit GuideDialog(ui::Stage& stage) : Dialog(stage, "workshop-help") {}

    void compose(ui::Page& page) override {
        const JumpWords& names = jump_words(set_in(page.comfort()));
        const ui::Block steps = ui::column(
            {guide_step(names.up.icon, tr(names.how_to_draw)),
             guide_step("hand", tr("Drag an end to move it. Tap an end to select it, and Delete takes the "
                                   "whole jump away.")),
             guide_step("chart",
                        tr("The figures follow as you draw. The heat map is darkest where tokens land most "
                           "often.")),
             guide_step("next",
                        tr("With keys: Enter shows a cursor, the arrows move it, and Enter picks a square. "
                           "Delete removes, Ctrl+Z undoes, Ctrl+Y redoes, and Escape leaves the board."))},
            10);
        ui::put_dialog(page, {820}, title(tr("How to draw a board")), steps,
                       ui::row({ui::spring(), close_button()}));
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
