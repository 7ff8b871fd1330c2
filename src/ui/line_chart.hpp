#pragma once

#include "ui/page.hpp"

namespace pegs::ui {

/// One line of a chart. Both parts of a point run from 0 to 1, with y running up.
struct Series {
    std::vector<Point> points;
    Colour colour;
    bool bold = false; ///< Thick, unbroken and tinted underneath. The others are dashed, each its own way.
    /// Draws what tells the line from the others, round a point on it where it has most room.
    std::function<void(Page&, Point)> badge;
};

/// A labelled place on an axis, from 0 to 1.
struct Tick {
    double at = 0;
    std::string label;
};

/// Lines over a grid. They all have points at the same x.
struct LineChart {
    std::vector<Series> lines;
    std::vector<Tick> across;
    std::vector<Tick> up;
};

void line_chart(Page& page, Rect box, const LineChart& chart);

/// The least round number, not below `value`, whose quarters are round too. It is at least 4.
double round_axis_top(double value);

} // namespace pegs::ui
