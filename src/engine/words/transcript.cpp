#include "engine/words/transcript.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

std::string why_lost_line(const elimination::Pegboard& board) {
    return board.short_of_pegs() ? fmt::format("Too few pegs are left to make {}.\n", board.remaining())
                                 : fmt::format("No open holes add up to {}.\n", board.remaining());
}

std::string fresh_board_lines(const elimination::Game& game) {
    const std::string heading =
        game.solitaire() ? "" : fmt::format("Round {}, player {}\n", game.round(), game.to_move());
    return heading + open_holes_line(game.next_board());
}

std::string totals_line(const elimination::Game& game) {
    std::string line = "Totals:";
    for (int player = 0; player < game.players(); ++player) {
        line += fmt::format(" {}:{}", player, game.total(player));
    }
    return line + '\n';
}

std::string result_line(const elimination::Game& game) {
    const std::vector<int> winners = game.winners();
    if (game.players() == 1) {
        return fmt::format("{} with a score of {}.\n", winners.empty() ? "Lost" : "Won", game.total(0));
    }
    if (winners.size() == 1) {
        return fmt::format("Player {} wins.\n", winners.front());
    }
    return fmt::format("Players {} and {} tie.\n", fmt::join(winners.begin(), winners.end() - 1, ", "),
                       winners.back());
}

std::string finished_board_lines(const elimination::Event& event, const elimination::Game& game) {
    std::string lines = event.board.status() == elimination::Status::won ? "Every hole is pegged.\n"
                                                                         : why_lost_line(event.board);
    if (!game.solitaire()) {
        lines += fmt::format("Player {} scores {}.\n", event.player, event.board.score()) + totals_line(game);
    }
    return lines + (game.over() ? result_line(game) : fresh_board_lines(game));
}

std::string walk_line(const snakes::Walk& walk) {
    switch (walk.hold) {
    case snakes::Hold::needs_six:
        return "A six is needed to start.\n";
    case snakes::Hold::third_roll_void:
        return "The third roll does not count.\n";
    case snakes::Hold::third_roll_restart:
        return "The third roll leads back to the start.\n";
    case snakes::Hold::overshoots:
    case snakes::Hold::none:
        break;
    }
    if (walk.climbed()) {
        return "Up you go!\n";
    }
    return walk.slid() ? "Oh no!\n" : "";
}

} // namespace

std::string opening(const snakes::Game& game) {
    return "Snakes and Ladders\n" + game.rules().board.text();
}

std::string opening(const elimination::Game& game) {
    return "Elimination\n" + fresh_board_lines(game);
}

std::string entry(const snakes::Event& event, const snakes::Game& game) {
    std::string lines = event.picked && event.walk
                            ? fmt::format("Player {} chose {}\n", event.player, event.walk->steps)
                            : fmt::format("Player {} rolled {}\n", event.player, event.roll.total());
    if (!event.walk) {
        return lines;
    }
    lines += walk_line(*event.walk);
    for (const int player : event.bumped) {
        lines += fmt::format("Player {} is bumped back to the start.\n", player);
    }
    return lines + (event.won ? fmt::format("Player {} wins.", event.player) : game.positions_text()) + '\n';
}

std::string entry(const elimination::Event& event, const elimination::Game& game) {
    const std::string line = move_line(event.move, event.board.remaining());
    if (event.board.finished()) {
        return line + finished_board_lines(event, game);
    }
    return line + (event.board.status() == elimination::Status::roll ? open_holes_line(event.board) : "");
}

} // namespace pegs::words::transcript
