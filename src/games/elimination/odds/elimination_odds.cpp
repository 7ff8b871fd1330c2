#include "games/elimination/odds/elimination_odds.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pegs::elimination::odds {
namespace {

constexpr unsigned throws_of_a_pair = 36;

/// Pegs, and what they add up to.
struct Way {
    Holes pegs;
    int total = 0;
};

/// Written into `room` without a branch, which the processor could not foresee.
std::span<const Way> those_that_fit(const std::vector<Way>& ways, Holes open, std::vector<Way>& room) {
    std::size_t count = 0;
    for (const Way way : ways) {
        room[count] = way;
        count += static_cast<std::size_t>((way.pegs - open).empty());
    }
    return std::span(room).first(count);
}

} // namespace

Job<EliminationOdds> EliminationOdds::solve(Rules rules, int players) {
    co_return EliminationOdds(rules, Game(rules, players).solitaire() ? Aim::win : Aim::lowest_score);
}

EliminationOdds::EliminationOdds(const Rules& rules, Aim aim)
    : rules_(rules), aim_(aim), worths_(Holes::up_to(rules.holes).bits() + 1), plans_(worths_.size()),
      runs_(std::make_shared<Runs>()) {
    for (int hole = 0; hole < rules.holes; ++hole) {
        certain_ *= throws_of_a_pair;
    }
    for (const int count : {1, 2}) {
        const std::vector<Roll> rolls = every_roll({.count = count});
        for (const Roll& roll : rolls) {
            nth(nth(shares_, count), roll.total()) += throws_of_a_pair / static_cast<unsigned>(rolls.size());
        }
    }
    // The ways at any position are those of the full board that still fit, so they are listed only once.
    std::vector<Way> ways;
    for (int total = 1; total <= largest_roll; ++total) {
        for (const Holes pegs :
             elimination::ways_to_make(total, Holes::up_to(rules.holes), rules.most_pegs)) {
            ways.push_back({pegs, total});
        }
    }
    std::vector<Way> room(ways.size());
    // Pegging only clears bits, so counting upwards meets each position after all that it leads to.
    worths_[0].win = certain_;
    for (unsigned bits = 1; bits < worths_.size(); ++bits) {
        const Holes open = Holes::from_bits(bits);
        Plan& plan = plans_[bits];
        for (const Way way : those_that_fit(ways, open, room)) {
            nth(plan.ways, way.total) = better_way(nth(plan.ways, way.total), way.pegs, open);
        }
        const std::vector<Dice> offer = elimination::dice_for(rules, open);
        for (const Dice dice : offer) {
            const Worth worth = worth_of_throwing(dice, open);
            if (dice == offer.front() || better(worth, worths_[bits])) {
                worths_[bits] = worth;
                plan.dice = dice;
            }
        }
    }
}

bool EliminationOdds::better(const Worth& one, const Worth& other) const {
    return aim_ == Aim::win && one.win != other.win ? one.win > other.win : one.score < other.score;
}

Holes EliminationOdds::better_way(Holes best, Holes way, Holes open) const {
    return best.empty() || better(worths_[(open - way).bits()], worths_[(open - best).bits()]) ? way : best;
}

Holes EliminationOdds::after_best_way(const Pegboard& board) const {
    Holes best;
    for (const Holes way : board.ways()) {
        best = better_way(best, way, board.open());
    }
    return board.open() - best;
}

EliminationOdds::Worth EliminationOdds::worth_of_throwing(Dice dice, Holes open) const {
    Worth sum;
    unsigned losing = 0;
    for (int total = 1; total <= largest_roll; ++total) {
        const unsigned share = nth(nth(shares_, dice.count), total);
        const Holes way = best_way(open, total);
        if (way.empty()) {
            losing += share;
        } else {
            const Worth& next = worths_[(open - way).bits()];
            sum.win += next.win / throws_of_a_pair * share;
            sum.score += next.score * share;
        }
    }
    sum.score += static_cast<Wide>(elimination::score(rules_, open)) * certain_ * losing;
    sum.score /= throws_of_a_pair;
    return sum;
}

Outlook EliminationOdds::outlook_of(const Worth& worth) const {
    const std::uint64_t common = std::gcd(worth.win, certain_);
    return {{worth.win / common, certain_ / common},
            static_cast<double>(static_cast<long double>(worth.score) / static_cast<long double>(certain_))};
}

Outlook EliminationOdds::outlook(const Pegboard& board) const {
    if (board.status() == Status::lost) {
        return {{}, static_cast<double>(board.score())};
    }
    return outlook_of(worths_[after_best_way(board).bits()]);
}

template <class Rated, class Option, class Rate>
std::vector<Rated> EliminationOdds::ranked(std::vector<Option> options, const Rate& rate) const {
    std::ranges::stable_sort(options,
                             [&](Option one, Option other) { return better(rate(one), rate(other)); });
    return mapped(options, [&](Option option) {
        return Rated{option, outlook_of(rate(option)), !better(rate(options.front()), rate(option))};
    });
}

std::vector<RatedWay> EliminationOdds::rank(const Pegboard& board) const {
    if (board.status() != Status::peg) {
        return {};
    }
    return ranked<RatedWay>(board.ways(), [&](Holes way) { return worths_[(board.open() - way).bits()]; });
}

std::vector<RatedDice> EliminationOdds::rank_dice(const Pegboard& board) const {
    if (board.status() != Status::roll) {
        return {};
    }
    return ranked<RatedDice>(elimination::dice_for(rules_, board.open()),
                             [&](Dice dice) { return worth_of_throwing(dice, board.open()); });
}

std::vector<double> EliminationOdds::chances_to_reach(Holes start, ScoreChances& losses) const {
    std::vector<double> reached(start.bits() + 1);
    reached.back() = 1;
    for (unsigned bits = start.bits(); bits > 0; --bits) {
        const Holes open = Holes::from_bits(bits);
        for (int total = 1; total <= largest_roll; ++total) {
            const double chance =
                reached[bits] * nth(nth(shares_, best_dice(open).count), total) / throws_of_a_pair;
            if (const Holes way = best_way(open, total); !way.empty()) {
                reached[(open - way).bits()] += chance;
            } else if (chance > 0) {
                losses[elimination::score(rules_, open)] += chance;
            }
        }
    }
    return reached;
}

ScoreChances EliminationOdds::score_chances(const Pegboard& board) const {
    if (board.finished()) {
        return {{board.score(), 1}};
    }
    ScoreChances chances;
    if (const double cleared = chances_to_reach(after_best_way(board), chances).front(); cleared > 0) {
        chances[0] = cleared;
    }
    return chances;
}

double EliminationOdds::expected_rolls() const {
    ScoreChances losses;
    const std::vector<double> reached = chances_to_reach(Holes::up_to(rules_.holes), losses);
    return std::accumulate(reached.begin() + 1, reached.end(), 0.0);
}

double EliminationOdds::expected_boards(double most) const {
    const double ends = rules_.shut_wins ? outlook(Pegboard(rules_)).win.value() : 0;
    return ends > 0 ? (1 - std::pow(1 - ends, most)) / ends : most;
}

double EliminationOdds::expected_total(const Game& game, int seat) const {
    const auto total = static_cast<double>(game.total(seat));
    if (game.over()) {
        return total;
    }
    const double fresh = outlook(Pegboard(rules_)).expected_score;
    const int to_come = std::max(0, rules_.rounds - game.boards_played(seat));
    if (seat != game.to_move()) {
        return total + expected_boards(to_come) * fresh;
    }
    const Outlook in_hand = outlook(game.next_board());
    const double goes_on = rules_.shut_wins ? 1 - in_hand.win.value() : 1;
    return total + in_hand.expected_score + goes_on * expected_boards(to_come - 1) * fresh;
}

} // namespace pegs::elimination::odds
