#pragma once

#include "ui/page.hpp"

namespace pegs {

/// Which part of a long list is on view.
class Paging {
public:
    /// Turns to the page that has this item.
    void reveal(int item) { item_ = item; }
    /// Forwards if `way` is positive, and no further than the ends.
    void turn(int way);
    /// Pages count from 0, and are as last drawn.
    void turn_to(int page) { item_ = page * per_page_; }
    int open() const { return item_ / per_page_; }
    int pages() const { return (count_ + per_page_ - 1) / per_page_; }

    /// Draws the items of the open page, each `pitch` high, and in `footer` the pager if there are more.
    void put(ui::Page& page, Rect room, Rect footer, int count, double pitch,
             const std::function<void(int item, Rect row)>& put_item);

    /// The same with several items `across` each row, and a `gap` beside and below each.
    void put_grid(ui::Page& page, Rect room, Rect footer, int count, int across, double pitch, Size gap,
                  const std::function<void(int item, Rect cell)>& put_item);

private:
    int item_ = 0;
    int per_page_ = 1; ///< As last drawn, like the count.
    int count_ = 1;
};

} // namespace pegs
