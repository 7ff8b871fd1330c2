#pragma once

#include "draw/drawing.hpp"
#include "games/snakes/art/jumps_drawing.hpp"
#include "games/snakes/art/plan.hpp"

#include <string>

namespace pegs::snakes::art {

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

} // namespace pegs::snakes::art
