#include "games/elimination/odds/analysis.hpp"

#include <algorithm>
#include <utility>

namespace pegs::elimination::odds {
namespace {

/// The game solved for each aim.
struct BothAims {
    EliminationOdds to_win;
    EliminationOdds for_score;

    Outlook outlook(const Pegboard& board) const {
        return {to_win.outlook(board).win, for_score.outlook(board).expected_score};
    }

    std::vector<RatedPegs> moves(const Pegboard& board) const {
        const std::vector<Holes> ways = board.ways();
        std::vector<RatedPegs> rated;
        rated.reserve(ways.size());
        for (const Holes pegs : ways) {
            rated.push_back({pegs, outlook({board.rules(), board.open() - pegs})});
        }
        std::ranges::stable_sort(rated, {}, [](const RatedPegs& way) {
            return std::pair(-way.outlook.win.value(), way.outlook.expected_score);
        });
        return rated;
    }

    BestForTotal best_for(Pegboard board, const Roll& roll) const {
        board.apply(roll);
        return {roll.total(), board.finished() ? RatedPegs{{}, outlook(board)} : moves(board).front()};
    }
};

} // namespace

std::vector<Roll> a_roll_for_each_total(const Pegboard& board) {
    std::vector<Roll> rolls;
    for (const Dice dice : elimination::dice_for(board.rules(), board.open())) {
        for (const Roll& roll : every_roll(dice)) {
            if (std::ranges::count(rolls, roll.total(), &Roll::total) == 0) {
                rolls.push_back(roll);
            }
        }
    }
    std::ranges::sort(rolls, {}, &Roll::total);
    return rolls;
}

Job<EliminationAnalysis> analyse(Pegboard board, int players) {
    const Rules& rules = board.rules();
    const BothAims solved{{rules, Aim::win}, {rules, Aim::lowest_score}};
    EliminationAnalysis analysis{.board = board, .outlook = solved.outlook(board)};
    if (board.status() != Status::roll) {
        analysis.moves = solved.moves(board);
        co_return analysis;
    }
    analysis.dice = solved.to_win.rank_dice(board);
    for (const Roll& roll : a_roll_for_each_total(board)) {
        analysis.next_roll.push_back(solved.best_for(board, roll));
    }
    if (board.open().size() == rules.holes && (players > 1 || rules.rounds > 1)) {
        const Game start(rules, players);
        analysis.match = co_await solved.for_score.win_chances(start).as_part();
    }
    co_return analysis;
}

} // namespace pegs::elimination::odds
