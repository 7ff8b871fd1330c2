#pragma once

#include "ui/page.hpp"

namespace pegs::scenes {

/// Which part of a long list is on view.
class Paging {
public:
    /// Turns to the page that has this item.
    void reveal(int item) { item_ = item; }
    /// Forwards if `way` is positive, and no further than the ends.
    void turn(int way);

    /// Draws the items of the open page, each `pitch` high, and in `footer` the pager if there are more.
    void put(ui::Page& page, ui::Rect room, ui::Rect footer, int count, double pitch,
             const std::function<void(int item, ui::Rect row)>& put_item);

private:
    int item_ = 0;
    int per_page_ = 1; ///< As last drawn, like the count.
    int count_ = 1;
};

} // namespace pegs::scenes
