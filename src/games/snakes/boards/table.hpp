#pragma once

#include "games/snakes/boards/board_builder.hpp"

#include <span>

namespace pegs::snakes {

using Lines = std::span<const Line>;

/// The columns under a header row, as a record with no values.
struct Table {
    int line;
    char separator;
    std::vector<Field> columns;
};

/// Nothing if the line is no header. One such as "Ladders,,Snakes," may stand just `above` it.
std::optional<Table> table_under(const Line& header, const std::optional<Table>& above);
/// Empty if the line is not laid out as a row.
std::vector<Field> record_of(const Line& row, const Table& table);

/// The board as `Board::text` prints it. Reading gives the lines below it, as far as a game played on it.
bool opens_printed_board(const Line& line);
Lines read_printed_board(Lines lines, BoardBuilder& builder);

} // namespace pegs::snakes
