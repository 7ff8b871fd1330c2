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
        auto rated = mapped(board.ways(), [&](Holes pegs) {
            return RatedPegs{pegs, outlook({board.rules(), board.open() - pegs})};
        });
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

/// The holes that one board leaves open.
Holes play_board(const EliminationOdds& odds, Holes open, Random& random) {
    while (!open.empty()) {
        const Dice dice = odds.best_dice(open);
        int total = 0;
        for (int die = 0; die < dice.count; ++die) {
            total += random.between(1, dice.sides);
        }
        const Holes way = odds.best_way(open, total);
        if (way.empty()) {
            break;
        }
        open = open - way;
    }
    return open;
}

} // namespace

Distribution score_distribution(const EliminationOdds& odds, const Pegboard& board) {
    return Distribution(odds.score_chances(board), 0,
                        board.rules().scoring == Scoring::digits ? Ranges::tenfold : Ranges::even);
}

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
    EliminationAnalysis analysis{
        .board = board, .outlook = solved.outlook(board), .scores = score_distribution(solved.to_win, board)};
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

double EliminationTally::win_share() const {
    const auto wins = games_by_score.find(0);
    return wins == games_by_score.end() ? 0 : static_cast<double>(wins->second) / static_cast<double>(games);
}

double EliminationTally::mean_score() const {
    double sum = 0;
    for (const auto& [score, count] : games_by_score) {
        sum += static_cast<double>(score) * static_cast<double>(count);
    }
    return games == 0 ? 0 : sum / static_cast<double>(games);
}

Job<EliminationTally> simulate(const EliminationOdds& odds, Holes open, Simulation simulation) {
    // For each thread, how often each set of holes was left.
    std::vector endings(to_size(std::max(simulation.threads, 1)), std::vector<std::int64_t>(open.bits() + 1));
    const PlayBatch play = [&](std::size_t thread, Random random, int games) {
        return in_steps(to_size(games), 100,
                        [&odds, &counts = endings[thread], open, random](std::size_t) mutable {
                            ++counts[play_board(odds, open, random).bits()];
                        });
    };
    co_await run_batches(simulation, play).as_part();

    EliminationTally tally{simulation.games, {}};
    for (const auto& counts : endings) {
        for (unsigned bits = 0; bits < counts.size(); ++bits) {
            if (counts[bits] > 0) {
                const auto left = Holes::from_bits(bits);
                tally.games_by_score[elimination::score(odds.rules(), left)] += counts[bits];
            }
        }
    }
    co_return tally;
}

} // namespace pegs::elimination::odds
