#include "table/screen_parts.hpp"

#include "base/translate.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <utility>

namespace pegs {

Rect wide_room(const ui::Page& page) {
    return page.area().centred(std::min(page.size().w - 40, 1240.0), std::min(page.size().h - 32, 900.0));
}

void put_help_button(ui::Page& page, Rect box, std::function<void()> press) {
    ui::button(page, {"help", tr("Help"), box, std::move(press)},
               {.kind = ui::ButtonKind::on_table, .icon = "help", .icon_only = true});
}

} // namespace pegs
