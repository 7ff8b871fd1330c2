#pragma once

#include "games/snakes/odds/report.hpp"
#include "ui/page.hpp"

#include <span>

namespace pegs::snakes {

class BoardView;

/// The figures of a board, or why it has none.
void put_report(ui::Page& page, Rect box, const odds::BoardReport& report, const Rules& rules, int players);

constexpr int heat_levels = 6;

/// From 1 to `heat_levels`, with about as many squares at each, so that a few busy ones do not take the
/// scale. A square that is never visited has 0.
std::vector<int> rank_heat(std::span<const double> visits);
/// Paints each square darker the more it is visited, with a legend under the board.
void put_heat(ui::Page& page, const BoardView& board, const std::vector<double>& visits);

/// What can be wrong with a square.
enum class SquareFault { trap, unreachable };

void put_fault_sign(ui::Page& page, SquareFault fault, Point centre, double size);
void put_faults(ui::Page& page, const BoardView& board, const odds::BoardReport& report);

} // namespace pegs::snakes
