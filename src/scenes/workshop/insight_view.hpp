#pragma once

#include "odds/snakes/report.hpp"
#include "ui/page.hpp"

namespace pegs::scenes {

class BoardView;

/// The figures of a board, or why it has none.
void put_report(ui::Page& page, ui::Rect box, const odds::BoardReport& report, const snakes::Rules& rules,
                int players);

/// A tint and a dot on each square, both stronger the more it is visited, and their legend under the board.
void put_heat(ui::Page& page, const BoardView& board, const std::vector<double>& visits);

/// What can be wrong with a square.
enum class SquareFault { trap, unreachable };

void put_fault_sign(ui::Page& page, SquareFault fault, ui::Point centre, double size);
void put_faults(ui::Page& page, const BoardView& board, const odds::BoardReport& report);

} // namespace pegs::scenes
