#include "words/transcript.hpp"

#include <fmt/core.h>

namespace pegs::words::transcript {
namespace {

std::string open_holes_line(const elimination::Pegboard& board) {
    std::string line = "Open:";
    for (const int hole : board.open().list()) {
        line += fmt::format(" {}", hole);
    }
    return line + '\n';
}

std::string move_line(const Move& move, int remaining) {
    if (const auto* roll = std::get_if<Roll>(&move)) {
        return fmt::format("Rolled {} ({})\n", roll->total(), to_text(*roll));
    }
    const int hole = std::get<Pick>(move).number;
    return remaining > 0 ? fmt::format("Pegged {}, {} to go\n", hole, remaining)
                         : fmt::format("Pegged {}\n", hole);
}

std::string status_lines(const elimination::Pegboard& board) {
    switch (board.status()) {
    case elimination::Status::roll:
        return open_holes_line(board);
    case elimination::Status::won:
        return fmt::format("Every hole is pegged.\nWon with a score of {}.\n", board.score());
    case elimination::Status::lost:
        return fmt::format("No open holes add up to {}.\nLost with a score of {}.\n", board.remaining(),
                           board.score());
    case elimination::Status::peg:
        break;
    }
    return {};
}

} // namespace

std::string opening(const snakes::Game& game) {
    return "Snakes and Ladders\n" + game.rules().board.text();
}

std::string opening(const elimination::Game& game) {
    return "Elimination\n" + open_holes_line(game.board());
}

std::string entry(const snakes::Event& event, const snakes::Game& game) {
    std::string lines = fmt::format("Player {} rolled {}\n", event.player, event.roll.total());
    if (event.walk->climbed()) {
        lines += "Up you go!\n";
    } else if (event.walk->slid()) {
        lines += "Oh no!\n";
    }
    return lines + (event.won ? fmt::format("Player {} wins.", event.player) : game.positions_text()) + '\n';
}

std::string entry(const elimination::Event& event, const elimination::Game& /*game*/) {
    return move_line(event.move, event.board.remaining()) + status_lines(event.board);
}

} // namespace pegs::words::transcript
