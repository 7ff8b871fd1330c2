#include "games/snakes/text/generate_command.hpp"

#include "console/figures.hpp"
#include "console/flag_values.hpp"
#include "console/progress.hpp"
#include "games/snakes/boards/board_builder.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/odds/generator.hpp"
#include "games/snakes/text/playable.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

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
    const char* const end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data(), end, rounds);
    if (error != std::errc() || rest != end || !std::isfinite(rounds) || rounds <= 0) {
        throw BadValue(tr("Give a number above 0, like 20 or 12.5."));
    }
    return rounds;
}

odds::BoardWish wish_for(const GameFlags& given, const BoardOrder& order) {
    const Setup<Game> setup = given.setup<Game>();
    odds::BoardWish wish{.rules = setup.rules,
                         .players = static_cast<int>(setup.seats.size()),
                         .ladders = order.ladders.value_or(odds::usual_jumps(order.squares)),
                         .snakes = order.snakes.value_or(odds::usual_jumps(order.squares)),
                         .rounds = order.rounds,
                         .seed = given.cup().seed};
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
    return nearest.rounds > wish.rounds
               ? tr("No board so short was found. The nearest lasts {0} rounds. Try fewer squares, more "
                    "ladders or fewer snakes.",
                    decimal_text(nearest.rounds))
               : tr("No board so long was found. The nearest lasts {0} rounds. Try more squares, fewer "
                    "ladders or more snakes.",
                    decimal_text(nearest.rounds));
}

Board generated_board(GameFlags& given, const BoardOrder& order) {
    const odds::BoardWish wish = wish_for(given, order);
    Progress progress;
    if (!given.seed) {
        progress.note(tr("Seed: {0}", wish.seed));
    }
    const auto found = progress.step(tr("Generating")).follow(odds::generate(wish));
    if (!found) {
        given.edit<Game>().rules = wish.rules;
        require_no_obstacle(given);
        throw std::runtime_error(tr("Games on every board that was tried are too long to work out. Try "
                                    "fewer players, fewer squares or other rules."));
    }
    if (!found->met) {
        throw std::runtime_error(why_unmet(wish, *found));
    }
    return found->board;
}

std::vector<Flag> order_flags(BoardOrder& order) {
    const auto count_into = [](std::optional<int>& count) {
        return [&count](std::string_view text) { count = read_whole(text, 0, Board::most_squares); };
    };
    return {
        {"--squares", "N", tr("The size of the board (default 100)"),
         [&order](std::string_view text) {
             order.squares = read_whole(text, Board::fewest_squares, Board::most_squares);
         }},
        {"--columns", "N", tr("The squares in a row (default: about as many as there are rows)"),
         [&order](std::string_view text) { order.columns = read_whole(text, 1, order.squares); }},
        {"--ladders", "N", tr("How many ladders (default 8 on 100 squares)"), count_into(order.ladders)},
        {"--snakes", "N", tr("How many snakes (default 8 on 100 squares)"), count_into(order.snakes)},
        {"--rounds", "X", tr("The expected rounds of a game, met to within 2% (default: any length)"),
         [&order](std::string_view text) { order.rounds = read_rounds(text); }},
        {"--board", "BOARD", tr("Not used here"),
         [](std::string_view) { throw BadValue(tr("This command makes a new board. Give --squares.")); }},
        {"--json", "", tr("Changes nothing: the board is always printed as JSON"), [](std::string_view) {}},
    };
}

} // namespace

Command generate_command(GameFlags& given) {
    const auto order = std::make_shared<BoardOrder>();
    return {.name = "generate",
            .help = tr("Make a board that lasts as long as you ask"),
            .flags = order_flags(*order),
            .run = [&given, order] { print(board_text(generated_board(given, *order))); }};
}

} // namespace pegs::snakes
