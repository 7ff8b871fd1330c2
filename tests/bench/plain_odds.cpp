#include "plain_odds.hpp"

#include "rules/elimination/holes.hpp"

#include <cmath>
#include <limits>
#include <numeric>
#include <random>

namespace pegs::bench {
namespace {

using Row = std::vector<double>;
using Matrix = std::vector<Row>;

constexpr double plain_tolerance = 1e-12;

std::vector<std::vector<snakes::Stride>> strides_by_throw(const snakes::Rules& rules) {
    std::vector<std::vector<snakes::Stride>> all;
    for (const Roll& roll : every_roll(rules.dice)) {
        all.emplace_back() = snakes::strides(rules, roll);
    }
    return all;
}

double sum_of(const Row& row) {
    return std::accumulate(row.begin(), row.end(), 0.0);
}

Row times(const Row& row, const Matrix& matrix) {
    Row product(row.size());
    for (std::size_t from = 0; from < row.size(); ++from) {
        for (std::size_t to = 0; to < row.size(); ++to) {
            product[to] += row[from] * matrix[from][to];
        }
    }
    return product;
}

Matrix turn_matrix(const snakes::Rules& rules) {
    const int goal = rules.board.squares();
    const auto throws = strides_by_throw(rules);
    Matrix again(to_size(goal), Row(to_size(goal)));
    Matrix turn = again;
    for (int from = rules.start; from < goal; ++from) {
        for (const auto& strides : throws) {
            const snakes::Walk walk = snakes::walk(rules, from, 0, strides.front());
            if (walk.to != goal) {
                nth(nth((walk.again ? again : turn), from), walk.to) +=
                    1 / static_cast<double>(throws.size());
            }
        }
    }
    const Matrix last = turn;
    for (int from = rules.start; from < goal; ++from) {
        for (Row rolling = nth(again, from); sum_of(rolling) > plain_tolerance;
             rolling = times(rolling, again)) {
            std::ranges::transform(nth(turn, from), times(rolling, last), nth(turn, from).begin(),
                                   std::plus());
        }
    }
    return turn;
}

double chance_after_walk(const snakes::Rules& rules, const Matrix& wins, const snakes::Walk& walk,
                         int theirs) {
    if (walk.to == rules.board.squares()) {
        return 1;
    }
    const int other = snakes::bumps(rules, walk, theirs) ? rules.start : theirs;
    return walk.again ? nth(nth(wins, walk.to), other) : 1 - nth(nth(wins, other), walk.to);
}

} // namespace

double plain_elimination(int holes) {
    Row wins(std::size_t{1} << holes);
    wins[0] = 1;
    for (unsigned open = 1; open < wins.size(); ++open) {
        std::array<double, 13> best{};
        for (unsigned pegs = open; pegs > 0; pegs = (pegs - 1) & open) {
            if (const int total = elimination::Holes::from_bits(pegs).sum(); total <= 12) {
                nth(best, total) = std::max(nth(best, total), wins[open - pegs]);
            }
        }
        for (int total = 2; total <= 12; ++total) {
            wins[open] += nth(best, total) * (6 - std::abs(total - 7)) / 36;
        }
    }
    return wins.back();
}

double plain_rounds(const snakes::Rules& rules) {
    const Matrix turn = turn_matrix(rules);
    Row chances(turn.size());
    nth(chances, rules.start) = 1;
    double rounds = 0;
    for (; sum_of(chances) > plain_tolerance; chances = times(chances, turn)) {
        rounds += sum_of(chances) * sum_of(chances);
    }
    return rounds;
}

double plain_rolls(const snakes::Rules& rules) {
    const int goal = rules.board.squares();
    const auto throws = strides_by_throw(rules);
    std::vector<std::vector<int>> ends(to_size(goal));
    for (int from = rules.start; from < goal; ++from) {
        for (const auto& strides : throws) {
            nth(ends, from).push_back(snakes::walk(rules, from, 0, strides.front()).to);
        }
    }
    Row chances(to_size(goal));
    nth(chances, rules.start) = 1;
    double rolls = 0;
    while (sum_of(chances) > plain_tolerance) {
        rolls += sum_of(chances);
        Row next(to_size(goal + 1));
        for (int from = rules.start; from < goal; ++from) {
            // Skipped, since arithmetic on far smaller numbers would make this unfairly slow.
            if (nth(chances, from) > 1e-30) {
                for (const int to : nth(ends, from)) {
                    nth(next, to) += nth(chances, from) / static_cast<double>(throws.size());
                }
            }
        }
        next.pop_back();
        chances = next;
    }
    return rolls;
}

double plain_turns(const snakes::Rules& rules) {
    const int goal = rules.board.squares();
    const auto throws = strides_by_throw(rules);
    Row turns(to_size(goal + 1));
    double change = 1;
    while (change > plain_tolerance * nth(turns, rules.start)) {
        change = 0;
        for (int from = goal - 1; from >= rules.start; --from) {
            double mean = 0;
            for (const auto& strides : throws) {
                double best = std::numeric_limits<double>::infinity();
                for (const snakes::Stride stride : strides) {
                    const snakes::Walk walk = snakes::walk(rules, from, 0, stride);
                    best = std::min(best, nth(turns, walk.to) + (walk.again && walk.to != goal ? 0 : 1));
                }
                mean += best / static_cast<double>(throws.size());
            }
            change = std::max(change, std::abs(mean - nth(turns, from)));
            nth(turns, from) = mean;
        }
    }
    return nth(turns, rules.start);
}

double plain_chutes(int games) {
    std::array<int, 101> ends{};
    for (int square = 1; square <= 100; ++square) {
        nth(ends, square) = snakes::chutes_board().at(square).land();
    }
    std::mt19937 generator(static_cast<unsigned>(games));
    std::uniform_int_distribution die(1, 6);
    double rolls = 0;
    for (int game = 0; game < games; ++game) {
        for (int square = 0; square != 100; ++rolls) {
            const int next = square + die(generator);
            square = next > 100 ? square : nth(ends, next);
        }
    }
    return rolls / games;
}

double plain_duel(const snakes::Rules& rules) {
    const int goal = rules.board.squares();
    const auto throws = strides_by_throw(rules);
    Matrix wins(to_size(goal), Row(to_size(goal), 0.5));
    double change = 1;
    while (change > plain_tolerance) {
        change = 0;
        for (int mine = goal - 1; mine >= rules.start; --mine) {
            for (int theirs = goal - 1; theirs >= rules.start; --theirs) {
                double chance = 0;
                for (const auto& strides : throws) {
                    double best = 0;
                    for (const snakes::Stride stride : strides) {
                        const snakes::Walk walk = snakes::walk(rules, mine, 0, stride);
                        best = std::max(best, chance_after_walk(rules, wins, walk, theirs));
                    }
                    chance += best / static_cast<double>(throws.size());
                }
                change = std::max(change, std::abs(chance - nth(nth(wins, mine), theirs)));
                nth(nth(wins, mine), theirs) = chance;
            }
        }
    }
    return nth(nth(wins, rules.start), rules.start);
}

} // namespace pegs::bench
