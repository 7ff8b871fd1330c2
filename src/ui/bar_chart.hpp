#pragma once

#include "ui/layout.hpp"

#include <optional>

namespace pegs::ui {

void put_seen_bar(Page& page, Rect box, Colour colour);
/// Its pale rim keeps it clear on a bar.
void put_expected_line(Page& page, Point centre, double width);

/// One bar in each group. Heights run from 0 to 1.
struct BarSet {
    Colour colour;
    std::vector<double> heights;
    std::vector<double> lines; ///< Where each is expected to reach, if that is shown.
    std::vector<std::string> figures;
    std::vector<std::string>
        line_figures; ///< They have a row of their own, so that none is taken for a bar's.
};

/// Groups of bars over a grid. A screen reader is told nothing of it: see `Page::table`.
struct BarChart {
    std::vector<std::string> labels;
    /// For where those do not fit. Those of `ranges` are their last numbers, and stand between the bars.
    std::vector<std::string> short_labels;
    bool ranges = false;
    std::vector<BarSet> sets;
    std::vector<std::string> ticks; ///< Evenly up the side.
    std::optional<int> flagged;
    std::function<void(int)> tapped;
};

Block bar_chart(BarChart chart);

/// What has been drawn on a page, to save as a picture. Icons and shadows are left out.
draw::Drawing to_drawing(const Canvas& canvas);

} // namespace pegs::ui
