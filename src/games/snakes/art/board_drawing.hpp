#pragma once

#include "draw/drawing.hpp"
#include "games/snakes/art/plan.hpp"

#include <functional>
#include <string>

namespace pegs::snakes::art {

constexpr Colour goal_square{0xF9CF5A};

/// The set's way up, about 30 wide. Once a rocket is `launched`, only its path is left.
Drawing climb(const Set& set, Point foot, Point top, Style style = Style::colour, bool launched = false);
Drawing flight_path(Point foot, Point top, Style style, bool launched);
/// Round the origin.
Drawing rocket(Point towards, bool lit);

/// A part of a board's drawing.
struct Layer {
    std::string key; ///< Equal on any board where it looks the same. Empty if it is this board's alone.
    std::function<Drawing()> draw;
};

/// A layer for each jump at full size, and one for the miniatures. They refer to the plan. The snake or the
/// rocket on the square `left_out` is not drawn.
std::vector<Layer> jump_layers(const BoardPlan& plan, const Set& set, Style style = Style::colour,
                               int left_out = 0);

/// A board's ladders with its snakes over them, in the coordinates of its layout.
Drawing jumps_drawing(const BoardPlan& plan, const Set& set, Style style = Style::colour, int left_out = 0);

/// A jump between two different squares, drawn at once with no search for its route.
Drawing jump_preview(const BoardLayout& layout, const Set& set, Jump jump);

/// On the first square of each jump whose picture leaves a doubt where it leads, an arrow and the number of
/// its last.
Drawing signposts_drawing(const BoardPlan& plan);

/// The whole board without tokens or emblems, in the coordinates of its layout.
Drawing board_drawing(const BoardPlan& plan, const Set& set, bool shadow = true);
/// The part of that round one snake or rocket, without it. Laid on top, it frees the piece to move.
Drawing board_patch(const BoardPlan& plan, const Set& set, const JumpRoute& route);
/// The same in parts, bottom first, of which an edit changes few. They refer to the plan.
std::vector<Layer> board_layers(const BoardPlan& plan, const Set& set);
/// The same in black lines on white, to colour in.
Drawing board_outline(const BoardPlan& plan, const Set& set);

/// The arrow and the crown, each with a translated word. They are apart so as to make way for tokens.
Drawing start_emblem(const BoardPlan& plan, const Set& set, const std::string& caption);
Drawing goal_emblem(const BoardPlan& plan, const std::string& caption);

/// One number on its pill, to draw again over tokens and highlights. The start pad has none.
Drawing number_tag_drawing(const BoardPlan& plan, const Set& set, int number);

// These illustrations are centred on the origin, and meant to lie on felt.

/// A small board with two ladders, 440 by 200, and the snake that lies on it.
Drawing menu_board(const Set& set);
Drawing menu_snake(const Set& set, Stir stir);
/// A token about to climb a ladder, 220 by 130.
Drawing ladder_lesson(const Set& set);
/// A token about to slide down a snake, 220 by 130.
Drawing snake_lesson(const Set& set);

} // namespace pegs::snakes::art
