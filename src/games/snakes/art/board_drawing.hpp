#pragma once

#include "draw/drawing.hpp"
#include "games/snakes/art/plan.hpp"

#include <functional>
#include <string>

namespace pegs::snakes::art {

constexpr Colour plain_square{0xFFF7E3};
constexpr Colour meadow_square{0xD9E5BC};
constexpr Colour goal_square{0xF9CF5A};
constexpr Colour well_wall{0x7A4A20};
constexpr Colour well_floor{0xD8C49C};

/// A wooden ladder about 30 wide, with its shadow. The rails reach 10 past each point.
Drawing ladder(Point foot, Point top, Style style = Style::colour);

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

/// On the first square of each jump whose picture leaves a doubt where it leads, an arrow and the number of
/// its last.
Drawing signposts_drawing(const BoardPlan& plan);

/// The whole board without tokens or emblems, in the coordinates of its layout.
Drawing board_drawing(const BoardPlan& plan, bool shadow = true);
/// The same in parts, bottom first, of which an edit changes few. They refer to the plan.
std::vector<Layer> board_layers(const BoardPlan& plan);
/// The same in black lines on white, to colour in.
Drawing board_outline(const BoardPlan& plan);

/// The arrow and the crown, each with a translated word. They are apart so as to make way for tokens.
Drawing start_emblem(const BoardPlan& plan, const std::string& caption);
Drawing goal_emblem(const BoardPlan& plan, const std::string& caption);

/// One number on its pill, to draw again over tokens and highlights. The start pad has none.
Drawing number_tag_drawing(const BoardPlan& plan, int number);

// These illustrations are centred on the origin, and meant to lie on felt.

/// A small board with a snake, two ladders and two tokens, 440 by 200.
Drawing snakes_illustration();
/// A token about to climb a ladder, 220 by 130.
Drawing ladder_lesson();
/// A token about to slide down a snake, 220 by 130.
Drawing snake_lesson();

} // namespace pegs::snakes::art
