#include "games/elimination/odds/elimination_odds.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pegs::elimination::odds {
namespace {

/// The work allowed for one answer: products of two chances, or else scores drawn.
constexpr std::size_t most_products = 400'000;
constexpr int most_draws = 2'000'000;
constexpr int fewest_endings = 500;
constexpr int most_endings = 20'000;

/// What is still to come for one seat.
struct Prospect {
    ScoreChances so_far; ///< The total once the board in hand, if any, is finished.
    int fresh_boards = 0;
};

std::vector<Prospect> prospects_of(const EliminationOdds& odds, const Game& game) {
    std::vector<Prospect> all(to_size(game.players()));
    for (int seat = 0; seat < game.players(); ++seat) {
        const bool in_hand = seat == game.to_move() && !game.over();
        for (const auto& [score, chance] :
             in_hand ? odds.score_chances(game.next_board()) : ScoreChances{{0, 1}}) {
            nth(all, seat).so_far[game.total(seat) + score] = chance;
        }
        nth(all, seat).fresh_boards = game.boards_to_come(seat);
    }
    return all;
}

Job<ScoreChances> convolved(const ScoreChances& one, const ScoreChances& other) {
    ScoreChances sum;
    auto next = one.begin();
    const auto add_next = [&](std::size_t) {
        const auto [score, chance] = *next++;
        for (const auto& [more, also] : other) {
            sum[score + more] += chance * also;
        }
    };
    co_await in_steps(one.size(), 100 * other.size(), add_next);
    co_yield 1;
    co_return sum;
}

/// The totals of 0, 1, 2... fresh boards: as many up to `boards` as can be afforded, and at least one.
Job<std::vector<ScoreChances>> runs_of(const ScoreChances& fresh, int boards) {
    std::vector<ScoreChances> runs{{{0, 1}}, fresh};
    std::size_t products = 0;
    while (std::ssize(runs) <= boards && (products += runs.back().size() * fresh.size()) <= most_products) {
        ScoreChances longer = co_await convolved(runs.back(), fresh);
        runs.push_back(std::move(longer));
    }
    co_return runs;
}

/// Scores in rising order, beside the chance of each or a lower one.
class RunningChances {
public:
    explicit RunningChances(const ScoreChances& chances) {
        double sum = 0;
        for (const auto& [score, chance] : chances) {
            scores_.push_back(score);
            up_to_.push_back(sum += chance);
        }
    }

    double at_least(Score score) const {
        const auto lower = std::ranges::lower_bound(scores_, score) - scores_.begin();
        return lower == 0 ? 1 : up_to_.back() - nth(up_to_, lower - 1);
    }

    Score draw(Random& random) const {
        return nth(scores_, std::ranges::lower_bound(up_to_, random.real(0, up_to_.back())) - up_to_.begin());
    }

private:
    std::vector<Score> scores_;
    std::vector<double> up_to_;
};

Job<Chances> exact_endings(const std::vector<Prospect>& seats, const std::vector<ScoreChances>& runs) {
    std::vector<ScoreChances> totals;
    totals.reserve(seats.size());
    for (const Prospect& seat : seats) {
        ScoreChances total = co_await convolved(seat.so_far, nth(runs, seat.fresh_boards));
        totals.push_back(std::move(total));
    }
    const std::vector<RunningChances> running(totals.begin(), totals.end());
    Chances chances{std::vector<double>(seats.size())};
    const auto add_up = [&](std::size_t seat) {
        for (const auto& [total, chance] : totals[seat]) {
            double unbeaten = chance;
            for (std::size_t other = 0; other < seats.size(); ++other) {
                unbeaten *= other == seat ? 1 : running[other].at_least(total);
            }
            chances.by_seat[seat] += unbeaten;
        }
    };
    co_await in_steps(seats.size(), 30 * seats.size() * totals.back().size(), add_up);
    co_return chances;
}

/// Draws the totals of whole runs of boards, which is far quicker than rolling for them.
Job<Chances> simulated_endings(const std::vector<Prospect>& seats, const std::vector<ScoreChances>& runs) {
    const std::vector<RunningChances> running(runs.begin(), runs.end());
    const int longest = count_of(runs) - 1;
    std::vector<RunningChances> starts;
    starts.reserve(seats.size());
    int draws = 0;
    for (const Prospect& seat : seats) {
        starts.emplace_back(seat.so_far);
        draws += 2 + seat.fresh_boards / longest;
    }
    const int endings = std::clamp(most_draws / std::max(draws, 1), fewest_endings, most_endings);
    Chances chances{std::vector<double>(seats.size()), Method::simulated};
    std::vector<Score> totals(seats.size());
    Random random(1);
    const auto draw_ending = [&](std::size_t) {
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            totals[seat] = starts[seat].draw(random);
            for (int left = seats[seat].fresh_boards; left > 0; left -= longest) {
                totals[seat] += nth(running, std::min(left, longest)).draw(random);
            }
        }
        const Score lowest = std::ranges::min(totals);
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            chances.by_seat[seat] += totals[seat] == lowest ? 1.0 / endings : 0;
        }
    };
    co_await in_steps(to_size(endings), 100 * to_size(draws), draw_ending).as_part();
    co_return chances;
}

/// Makes 0 and 1 mean impossible and certain, whatever rounding or sampling did.
void pin_certainties(Chances& chances, const std::vector<Prospect>& seats, const ScoreChances& fresh) {
    const auto least = [&](const Prospect& seat) {
        return seat.so_far.begin()->first + seat.fresh_boards * fresh.begin()->first;
    };
    const auto most = [&](const Prospect& seat) {
        return seat.so_far.rbegin()->first + seat.fresh_boards * fresh.rbegin()->first;
    };
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        bool certain = true;
        bool possible = true;
        for (std::size_t other = 0; other < seats.size(); ++other) {
            certain = certain && (other == seat || most(seats[seat]) <= least(seats[other]));
            possible = possible && least(seats[seat]) <= most(seats[other]);
        }
        double& chance = chances.by_seat[seat];
        chance = std::clamp(chance, std::numeric_limits<double>::min(), std::nextafter(1.0, 0.0));
        if (certain || !possible) {
            chance = certain ? 1 : 0;
        }
    }
}

double chance_to_clear(const Prospect& lone, double fresh_win) {
    if (!lone.so_far.contains(0) || (fresh_win == 0 && lone.fresh_boards > 0)) {
        return 0;
    }
    return std::max(lone.so_far.at(0) * std::pow(fresh_win, lone.fresh_boards),
                    std::numeric_limits<double>::min());
}

} // namespace

Job<Chances> EliminationOdds::win_chances(Game game) const {
    const std::vector<Prospect> seats = prospects_of(*this, game);
    const Pegboard full(rules_);
    if (game.players() == 1) {
        co_return Chances{std::vector(1, chance_to_clear(seats.front(), outlook(full).win.value()))};
    }
    const ScoreChances fresh = score_chances(full);
    const std::vector<ScoreChances> runs = co_await runs_of(fresh, seats.back().fresh_boards);
    const bool small = std::ranges::all_of(seats, [&](const Prospect& seat) {
        return seat.fresh_boards < std::ssize(runs) &&
               seat.so_far.size() * nth(runs, seat.fresh_boards).size() <= most_products;
    });
    Job<Chances> endings = small ? exact_endings(seats, runs) : simulated_endings(seats, runs);
    Chances chances = co_await std::move(endings).as_part();
    pin_certainties(chances, seats, fresh);
    chances.with_ties = true;
    co_return chances;
}

} // namespace pegs::elimination::odds
