#pragma once

#include "draw/drawing.hpp"
#include "games/snakes/art/plan.hpp"

#include <functional>

namespace pegs::snakes::art {

/// A part of a board's drawing.
struct Layer {
    std::string key; ///< Equal on any board where it looks the same. Empty if it is this board's alone.
    std::function<Drawing()> draw;
};

/// A layer for each jump at full size, and one for the miniatures. They refer to the plan.
std::vector<Layer> jump_layers(const BoardPlan& plan, Style style = Style::colour);

/// A board's ladders with its snakes over them, in the coordinates of its layout.
Drawing jumps_drawing(const BoardPlan& plan, Style style = Style::colour);

/// A jump between two different squares, drawn at once with no search for its route.
Drawing jump_preview(const BoardLayout& layout, Jump jump);

} // namespace pegs::snakes::art
