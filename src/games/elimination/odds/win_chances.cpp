#include "games/elimination/odds/habits.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pegs::elimination::odds {
namespace {

/// The work allowed for a simulated answer.
constexpr int most_draws = 1'000'000;
constexpr int fewest_endings = 500;
constexpr int most_endings = 20'000;

/// What is still to come for one seat.
struct Prospect {
    Totals so_far; ///< The total once the board in hand, if any, is finished.
    int fresh_boards = 0;
    std::shared_ptr<const Totals> fresh; ///< How each of those may end.

    bool operator==(const Prospect&) const = default;
};

/// Scores in rising order, beside the chance of each or a lower one.
class RunningChances {
public:
    explicit RunningChances(const Totals& chances) {
        double sum = 0;
        for (const auto& [score, chance] : chances) {
            scores_.push_back(score);
            up_to_.push_back(sum += chance);
        }
    }

    Score draw(Random& random) const {
        return nth(scores_, std::ranges::lower_bound(up_to_, random.real(0, up_to_.back())) - up_to_.begin());
    }

private:
    std::vector<Score> scores_;
    std::vector<double> up_to_;
};

/// Leaves, of each total's chance, the part in which a rival scores no less.
void survive(Totals& mine, const Totals& rival) {
    double no_less = 0;
    auto theirs = rival.rbegin();
    for (auto total = mine.rbegin(); total != mine.rend(); ++total) {
        for (; theirs != rival.rend() && theirs->first >= total->first; ++theirs) {
            no_less += theirs->second;
        }
        total->second *= no_less;
    }
}

Job<Chances> exact_endings(const std::vector<Totals>& totals) {
    Chances chances{std::vector<double>(totals.size())};
    const auto add_up = [&](std::size_t seat) {
        Totals unbeaten = totals[seat];
        for (const Totals& other : totals) {
            if (&other != &totals[seat]) {
                survive(unbeaten, other);
            }
        }
        for (const auto& [total, chance] : unbeaten) {
            chances.by_seat[seat] += chance;
        }
    };
    co_await in_steps(totals.size(), 3 * totals.size() * totals.back().size(), add_up).as_part();
    co_return chances;
}

/// Draws each board's score, which is far quicker than rolling for it.
Job<Chances> simulated_endings(const std::vector<Prospect>& seats) {
    const auto starts = mapped(seats, [](const Prospect& seat) { return RunningChances(seat.so_far); });
    const auto fresh = mapped(seats, [](const Prospect& seat) { return RunningChances(*seat.fresh); });
    const int draws = count_of(seats) * (1 + seats.back().fresh_boards);
    const int endings = std::clamp(most_draws / draws, fewest_endings, most_endings);
    Chances chances{std::vector<double>(seats.size()), Method::simulated, true, endings};
    std::vector<Score> totals(seats.size());
    Random random(1);
    const auto draw_ending = [&](std::size_t) {
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            totals[seat] = starts[seat].draw(random);
            for (int left = seats[seat].fresh_boards; left > 0; --left) {
                totals[seat] += fresh[seat].draw(random);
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

/// Seats with the same prospect get the same chance, whatever rounding or sampling did.
void level_equals(Chances& chances, const std::vector<Prospect>& seats) {
    chances.by_seat = mapped(seats, [&](const Prospect& seat) {
        double sum = 0;
        for (std::size_t other = 0; other < seats.size(); ++other) {
            sum += seats[other] == seat ? chances.by_seat[other] : 0;
        }
        return sum / static_cast<double>(std::ranges::count(seats, seat));
    });
}

/// Makes 0 and 1 mean impossible and certain.
void pin_certainties(Chances& chances, const std::vector<Prospect>& seats) {
    const auto least = [](const Prospect& seat) {
        return seat.so_far.front().first + seat.fresh_boards * seat.fresh->front().first;
    };
    const auto most = [](const Prospect& seat) {
        return seat.so_far.back().first + seat.fresh_boards * seat.fresh->back().first;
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

double chance_to_clear(const Prospect& lone) {
    if (lone.so_far.front().first > 0 || (lone.fresh->front().first > 0 && lone.fresh_boards > 0)) {
        return 0;
    }
    return std::max(lone.so_far.front().second * std::pow(lone.fresh->front().second, lone.fresh_boards),
                    std::numeric_limits<double>::min());
}

} // namespace

Job<Chances> EliminationOdds::win_chances(Game game, Brains brains) const {
    brains.resize(to_size(game.players()), Brain::perfect);
    std::ranges::replace(brains, Brain::human, Brain::perfect);
    runs_->forget_beyond(rules_.rounds - game.round() + 1);
    const Runs::OneBoard one_board = [this](Brain brain) {
        return endings_of(*this, Pegboard(rules_), brain);
    };
    std::vector<Prospect> seats(brains.size());
    for (int place = 0; place < game.players(); ++place) {
        Prospect& seat = nth(seats, place);
        const bool in_hand = place == game.to_move() && !game.over() && game.next_board().roll().count() > 0;
        seat.fresh_boards =
            game.boards_to_come(place) + (place == game.to_move() && !game.over() && !in_hand ? 1 : 0);
        seat.fresh = co_await runs_->of(one_board, nth(brains, place), 1);
        seat.so_far.emplace_back(0, 1);
        if (in_hand) {
            seat.so_far = co_await endings_of(*this, game.next_board(), nth(brains, place));
        }
        const Score total = game.total(place);
        std::ranges::for_each(seat.so_far, [total](auto& ending) { ending.first += total; });
    }
    if (game.players() == 1) {
        co_return Chances{std::vector(1, chance_to_clear(seats.front()))};
    }
    std::vector<Totals> totals;
    for (std::size_t place = 0; place == totals.size() && place < seats.size(); ++place) {
        std::shared_ptr<const Totals> run =
            co_await runs_->of(one_board, brains[place], seats[place].fresh_boards);
        if (run) {
            run = co_await added(seats[place].so_far, *run);
        }
        if (run) {
            totals.push_back(*run);
        }
    }
    Job<Chances> endings = totals.size() == seats.size() ? exact_endings(totals) : simulated_endings(seats);
    Chances chances = co_await std::move(endings).as_part();
    level_equals(chances, seats);
    pin_certainties(chances, seats);
    chances.with_ties = true;
    co_return chances;
}

} // namespace pegs::elimination::odds
