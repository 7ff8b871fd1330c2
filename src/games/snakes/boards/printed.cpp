#include "games/snakes/boards/printed.hpp"

#include "base/translate.hpp"

namespace pegs::snakes {
namespace {

/// Longer than any row of a table of jumps that could count up from 1.
bool opens_printed_board(const std::vector<std::string>& cells) {
    constexpr std::size_t enough = 5;
    for (std::size_t at = 0; at < enough; ++at) {
        if (at == cells.size() || !cells[at].starts_with(std::to_string(at + 1))) {
            return false;
        }
    }
    return true;
}

} // namespace

bool PrintedBoard::read_row(const Line& line, BoardBuilder& builder) {
    if (line.text.find('|') == std::string::npos) {
        return false;
    }
    auto cells = cells_of(line.text, '|');
    std::erase(cells, "");
    if (!has_begun() && !opens_printed_board(cells)) {
        return false;
    }
    for (const std::string& cell : cells) {
        const std::size_t sign = cell.find_first_of("+-");
        const std::string start = cell.substr(0, sign);
        if (number_in(start) != ++squares_) {
            throw Flaw(line.number, tr("square {0} should come next, not {1}", squares_, excerpt(cell)));
        }
        if (sign != std::string::npos) {
            builder.add_jump({Term::from, start}, {Term::to, cell.substr(sign + 1)},
                             cell[sign] == '+' ? JumpKind::ladder : JumpKind::snake, line.number);
        }
    }
    last_line_ = line.number;
    return true;
}

void PrintedBoard::finish(BoardBuilder& builder) const {
    if (has_begun()) {
        builder.set_squares(std::to_string(squares_), last_line_);
    }
}

} // namespace pegs::snakes
