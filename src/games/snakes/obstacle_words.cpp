#include "games/snakes/obstacle_words.hpp"

#include "engine/words/house_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pegs::snakes {
namespace {

/// "3, 7-9 and 12"
std::string square_runs(const std::vector<int>& squares) {
    constexpr std::size_t most_runs = 12;
    std::vector<std::string> runs;
    for (std::size_t first = 0, last = 0; first < squares.size(); first = ++last) {
        if (runs.size() == most_runs) {
            runs.push_back(tr("{0} more", squares.size() - first));
            break;
        }
        while (last + 1 < squares.size() && squares[last + 1] == squares[last] + 1) {
            ++last;
        }
        runs.push_back(last == first ? std::to_string(squares[first])
                                     : fmt::format("{}-{}", squares[first], squares[last]));
    }
    return words::listing(runs);
}

std::string cure_by_board() {
    return tr("No house rule was found to cure it: take a snake away, or move one.");
}

} // namespace

std::string why_unplayable(const Obstacle& obstacle, const Rules& rules) {
    using Kind = Obstacle::Kind;
    switch (obstacle.kind) {
    case Kind::dice_too_large:
        return tr("The dice can roll {0}, which is more than the last square, {1}.",
                  rules.dice.largest_total(), rules.board.squares());
    case Kind::no_six:
        return tr("The start, square {0}, is a trap: it takes a six to leave, and these dice have none.",
                  rules.start);
    case Kind::wall:
        return tr("No roll gets past the snakes on {0}, so the game cannot be finished.",
                  square_runs(obstacle.squares));
    case Kind::trap:
        break;
    }
    return obstacle.squares.size() == 1
               ? tr("Square {0} is a trap: a token there can never finish.", obstacle.squares.front())
               : tr("Squares {0} are traps: a token there can never finish.", square_runs(obstacle.squares));
}

std::string cure_on_screen(const std::vector<RuleChange>& cure) {
    std::vector<std::string> changes;
    changes.reserve(cure.size());
    for (const RuleChange& change : cure) {
        changes.push_back(
            tr("“{0}: {1}”", words::rule_title(change.id), words::value_name(change.id, change.value)));
    }
    return cure.empty() ? cure_by_board() : tr("It can be played with {0}.", words::listing(changes));
}

std::string cure_by_flags(const std::vector<RuleChange>& cure) {
    std::vector<std::string> flags;
    flags.reserve(cure.size());
    for (const RuleChange& change : cure) {
        flags.push_back("--" + change.id + (change.value == "on" ? "" : ' ' + change.value));
    }
    return cure.empty() ? cure_by_board()
                        : tr("It can be played with {0}.", fmt::to_string(fmt::join(flags, " ")));
}

} // namespace pegs::snakes
