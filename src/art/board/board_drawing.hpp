#pragma once

#include "art/board/plan.hpp"
#include "art/drawing.hpp"

#include <string>

namespace pegs::art {

/// The two words on a board, already translated.
struct BoardCaptions {
    std::string start;
    std::string goal;
};

/// The whole board without tokens, in the coordinates of its layout.
Drawing board_drawing(const BoardPlan& plan, const BoardCaptions& captions);

/// One number on its pill, to draw again over tokens and highlights. The start pad has none.
Drawing number_tag_drawing(const BoardPlan& plan, int number);

} // namespace pegs::art
