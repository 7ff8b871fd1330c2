#pragma once

#include "draw/form.hpp"
#include "engine/any_game.hpp"
#include "games/snakes/art/plan.hpp"
#include "rules/snakes/rules.hpp"
#include "table/art/sets.hpp"

#include <filesystem>

namespace pegs::snakes {

using draw::Paper;

/// How a sheet is to look.
struct Design {
    Paper paper = Paper::a4;
    draw::Style style = draw::Style::colour;
    const draw::Set* set = &draw::usual_set();
};

/// With more, a square is under 6 mm across.
constexpr int most_squares_on_paper = 1000;

/// The board's name as one clean line, or the game's if it has none.
std::string sheet_title(const Board& board);

/// One page, in points: the name, the board, the rules and tokens to cut out. It lies on its side if that
/// makes the board larger. Throws `std::runtime_error`, with the reason, if the board has too many squares.
draw::Drawing sheet(const Rules& rules, Design design);

/// The board with its two emblems.
draw::Drawing whole_board(const art::BoardPlan& plan, const draw::Set& set, draw::Style style);

/// Rolls to count along the board.
draw::Exercise counting_exercise(const AnyRules& given);

/// `board` is not a page but the board file, for another copy of the game to open.
enum class Format { pdf, svg, board };

std::string sheet_bytes(const Rules& rules, Design design, Format format);
std::string sheet_file_name(const Board& board, Format format);

/// Writes the sheet whole or not at all. Throws `std::runtime_error` with the reason.
void write_sheet(const std::filesystem::path& file, const Rules& rules, Design design, Format format);

} // namespace pegs::snakes
