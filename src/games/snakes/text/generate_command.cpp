#include "games/snakes/text/text.hpp"

#include "base/text.hpp"
#include "console/figures.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/odds/generator.hpp"

#include <cmath>
#include <sstream>

namespace pegs::snakes {
namespace {

/// What `board generate` is told, beyond the table.
struct BoardOrder {
    int squares = 100;
    std::optional<int> columns;
    std::optional<int> ladders;
    std::optional<int> snakes;
    std::optional<double> rounds;
};

double read_rounds(std::string_view text) {
    double rounds = 0;
    std::istringstream typed{std::string(text)};
    if (text.starts_with('+') || !(typed >> std::noskipws >> rounds) || !typed.eof() ||
        !std::isfinite(rounds) || rounds <= 0) {
        throw BadValue(tr("Give a number above 0, like 20 or 12.5."));
    }
    return rounds;
}

odds::BoardWish wish_for(const BoardFlags& board, const BoardOrder& order) {
    odds::BoardWish wish{.rules = board.rules(),
                         .players = board.setup().players(),
                         .ladders = order.ladders,
                         .snakes = order.snakes,
                         .rounds = order.rounds,
                         .seed = board.given.cup().seed};
    wish.rules.board = {
        "Generated", order.squares, order.columns.value_or(fitting_columns(order.squares)), {}};
    return wish;
}

std::string why_unmet(const odds::BoardWish& wish, const odds::GeneratedBoard& nearest) {
    if (nearest.thinned) {
        return tr("So many jumps do not fit on a playable board of {0} squares. The nearest found lasts "
                  "{1} rounds, with --ladders {2} --snakes {3}.",
                  nearest.board.squares(), decimal_text(nearest.rounds), nearest.board.ladders(),
                  nearest.board.snakes());
    }
    const bool shorter = nearest.rounds > wish.rounds;
    const std::string miss =
        shorter
            ? tr("No board so short was found. The nearest lasts {0} rounds.", decimal_text(nearest.rounds))
            : tr("No board so long was found. The nearest lasts {0} rounds.", decimal_text(nearest.rounds));
    if (wish.ladders || wish.snakes) {
        return miss + ' ' +
               (shorter ? tr("Try fewer squares, or leave out --ladders and --snakes.")
                        : tr("Try more squares, or leave out --ladders and --snakes."));
    }
    return miss + ' ' +
           (shorter ? tr("Try fewer squares or larger dice.") : tr("Try more squares or smaller dice."));
}

Board generated_board(BoardFlags& board, const BoardOrder& order) {
    const odds::BoardWish wish = wish_for(board, order);
    Progress progress;
    if (!board.given.seed) {
        progress.note(tr("Seed: {0}", wish.seed));
    }
    const auto found = progress.run(tr("Generating"), odds::generate(wish));
    if (!found) {
        board.given.edit(info()).rules = any(wish.rules);
        board.require_no_obstacle();
        throw std::runtime_error(tr("Games on every board that was tried are too long to work out. Try "
                                    "fewer players, fewer squares or other rules."));
    }
    if (!found->met) {
        throw std::runtime_error(why_unmet(wish, *found));
    }
    return found->board;
}

std::vector<Flag> order_flags(BoardOrder& order) {
    return {
        {"--squares", "N", tr("The size of the board (default 100)"),
         whole_into(order.squares, Board::fewest_squares, Board::most_squares)},
        {"--columns", "N", tr("The squares in a row (default: about as many as there are rows)"),
         [&order](std::string_view text) { order.columns = read_whole(text, 1, order.squares); }},
        {"--ladders", "N", tr("How many ladders (default: as many as suit the board and its length)"),
         whole_into(order.ladders, 0, Board::most_squares)},
        {"--snakes", "N", tr("How many snakes (default: as many as suit the board and its length)"),
         whole_into(order.snakes, 0, Board::most_squares)},
        {"--rounds", "X", tr("The expected rounds of a game, met to within 2% (default: any length)"),
         [&order](std::string_view text) { order.rounds = read_rounds(text); }},
        {"--board", "BOARD", tr("Not used here"),
         [](std::string_view) { throw BadValue(tr("This command makes a new board. Give --squares.")); }},
        {"--json", "", tr("Changes nothing: the board is always printed as JSON"), [](std::string_view) {}},
    };
}

} // namespace

Command generate_command(BoardFlags& board) {
    const auto order = std::make_shared<BoardOrder>();
    return {.name = "generate",
            .help = tr("Make a board that lasts as long as you ask"),
            .flags = order_flags(*order),
            .run = [&board, order] { print(board_text(generated_board(board, *order))); }};
}

} // namespace pegs::snakes
