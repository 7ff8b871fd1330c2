#include "scenes/common/advice.hpp"

#include "ui/widgets.hpp"

namespace pegs::scenes {

void put_best_sign(ui::Page& page, ui::Point centre, double size) {
    page.draw(ui::Panel{.box = ui::Rect::around(centre, size, size),
                        .radius = size / 2,
                        .fill = ui::theme::teal,
                        .border = ui::white,
                        .border_width = 2});
    ui::icon(page, "hint", centre, size * 0.7, ui::white);
}

} // namespace pegs::scenes
