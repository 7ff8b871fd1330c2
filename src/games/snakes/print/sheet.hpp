#pragma once

#include "draw/drawing.hpp"
#include "rules/snakes/rules.hpp"

namespace pegs::snakes {

enum class Paper { a4, letter };

/// How a sheet is to look.
struct Design {
    Paper paper = Paper::a4;
    draw::Style style = draw::Style::colour;
};

/// With more, a square is under 6 mm across.
constexpr int most_squares_on_paper = 1000;
/// Kept clear on every side, in points: 12 mm.
constexpr double paper_margin = 34;

/// The board's name as one clean line, or the game's if it has none.
std::string sheet_title(const Board& board);

/// One page, in points: the name, the board, the rules and tokens to cut out. It lies on its side if that
/// makes the board larger. Throws `std::runtime_error`, with the reason, if the board has too many squares.
draw::Drawing sheet(const Rules& rules, Design design);

} // namespace pegs::snakes
