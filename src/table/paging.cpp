#include "table/paging.hpp"

#include "base/translate.hpp"
#include "ui/choices.hpp"

namespace pegs {

void Paging::turn(int way) {
    item_ = std::clamp(item_ + std::clamp(way, -1, 1) * per_page_, 0, count_ - 1);
}

void Paging::put(ui::Page& page, Rect room, Rect footer, int count, double pitch,
                 const std::function<void(int, Rect)>& put_item) {
    per_page_ = std::max(1, static_cast<int>(room.h / pitch));
    count_ = std::max(1, count);
    item_ = std::min(item_, count_ - 1);
    for (int item = open() * per_page_; item < std::min(count, (open() + 1) * per_page_); ++item) {
        put_item(item, room.row(item % per_page_, per_page_));
    }
    if (pages() > 1) {
        ui::pager(page, "page", footer, tr("Page {0} of {1}", open() + 1, pages()),
                  {tr("Previous page"), [this] { turn_to((open() + pages() - 1) % pages()); }},
                  {tr("Next page"), [this] { turn_to((open() + 1) % pages()); }});
    }
}

void Paging::put_grid(ui::Page& page, Rect room, Rect footer, int count, int across, double pitch, Size gap,
                      const std::function<void(int, Rect)>& put_item) {
    put(page, room, footer, (count + across - 1) / across, pitch, [&](int line, Rect row) {
        row.h -= gap.h;
        for (int item = line * across; item < std::min(count, (line + 1) * across); ++item) {
            put_item(item, row.column(item % across, across, gap.w));
        }
    });
}

} // namespace pegs
