#include "games/elimination/odds/habits.hpp"

namespace pegs::elimination::odds {
namespace {

/// Follows a habit through a board, from the most open holes to the fewest.
struct HabitWalk {
    Brain brain;
    std::vector<double> reached; ///< The chance to await a roll, by the bits of the open holes.
    ScoreChances endings;

    void arrive(const Pegboard& board, double chance) {
        if (board.finished()) {
            endings[board.score()] += chance;
        } else if (board.status() == Status::roll) {
            reached[board.open().bits()] += chance;
        } else {
            move_on(board, chance);
        }
    }

    void move_on(const Pegboard& board, double chance) {
        const std::vector<Decision> habits = habits_of(brain, board);
        // Throws of one total, and ways with one highest peg, lead to the same board.
        std::map<std::pair<int, int>, std::pair<Move, double>> moves;
        for (const Decision& habit : habits) {
            const double share = chance / count_of(habits);
            if (const auto* pick = std::get_if<Pick>(&habit)) {
                moves.try_emplace({0, pick->number}, *pick, 0).first->second.second += share;
                continue;
            }
            const std::vector<Roll> rolls = every_roll(std::get<Dice>(habit));
            for (const Roll& roll : rolls) {
                moves.try_emplace({roll.count(), roll.total()}, roll, 0).first->second.second +=
                    share / count_of(rolls);
            }
        }
        for (const auto& [alike, move] : moves) {
            Pegboard next = board;
            next.apply(move.first);
            arrive(next, move.second);
        }
    }
};

} // namespace

std::vector<Decision> habits_of(Brain brain, const Pegboard& board) {
    if (board.status() == Status::peg) {
        // High holes fit the fewest rolls, so a clever player pegs them first.
        std::vector<Holes> ways = board.ways();
        ways.resize(brain == Brain::easy ? ways.size() : 1);
        return mapped(ways, [](Holes way) { return Decision(Pick{way.highest()}); });
    }
    const std::vector<Dice> offer = dice_for(board.rules(), board.open());
    if (brain == Brain::easy) {
        return {offer.begin(), offer.end()};
    }
    // Two dice would mostly overshoot a small total.
    return {board.open().sum() <= offer.back().sides ? offer.back() : offer.front()};
}

Job<Totals> endings_of(const EliminationOdds& odds, Pegboard board, Brain brain) {
    HabitWalk walk{brain, std::vector<double>(board.open().bits() + 1)};
    if (plays_best(brain)) {
        walk.endings = odds.score_chances(board);
    } else {
        walk.arrive(board, 1);
        const auto roll_on = [&](std::size_t done) {
            const auto bits = static_cast<unsigned>(walk.reached.size() - 1 - done);
            if (walk.reached[bits] > 0) {
                walk.move_on({board.rules(), Holes::from_bits(bits)}, walk.reached[bits]);
            }
        };
        co_await in_steps(walk.reached.size(), 20'000, roll_on);
    }
    co_return Totals(walk.endings.begin(), walk.endings.end());
}

} // namespace pegs::elimination::odds
