#include "scenes/setup/paging.hpp"

#include "ui/choices.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {

void Paging::turn(int way) {
    item_ = std::clamp(item_ + std::clamp(way, -1, 1) * per_page_, 0, count_ - 1);
}

void Paging::put(ui::Page& page, ui::Rect room, ui::Rect footer, int count, double pitch,
                 const std::function<void(int, ui::Rect)>& put_item) {
    const int per_page = std::max(1, static_cast<int>(room.h / pitch));
    per_page_ = per_page;
    count_ = std::max(1, count);
    const int pages = (count + per_page - 1) / per_page;
    const int open = item_ / per_page;
    for (int item = open * per_page; item < std::min(count, (open + 1) * per_page); ++item) {
        put_item(item, room.row(item % per_page, per_page));
    }
    if (pages > 1) {
        const auto turn_to = [&](int other) {
            return [this, first = other % pages * per_page] { reveal(first); };
        };
        ui::pager(page, "page", footer, words::tr("Page {0} of {1}", open + 1, pages),
                  {words::tr("Previous page"), turn_to(open + pages - 1)},
                  {words::tr("Next page"), turn_to(open + 1)});
    }
}

} // namespace pegs::scenes
