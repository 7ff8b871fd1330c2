#include "games/elimination/odds/fates.hpp"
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
Job<Chances> simulated_endings(const Rules& rules, const std::vector<Prospect>& seats) {
    const auto starts = mapped(seats, [](const Prospect& seat) { return RunningChances(seat.so_far); });
    const auto fresh = mapped(seats, [](const Prospect& seat) { return RunningChances(*seat.fresh); });
    // Only scores read as digits are simulated, and they knock a player out in a round or two.
    const int draws = count_of(seats) * (1 + (rules.knockout > 0 ? 2 : seats.back().fresh_boards));
    const int endings = std::clamp(most_draws / draws, fewest_endings, most_endings);
    Chances chances{std::vector<double>(seats.size()), Method::simulated, true, endings};
    std::vector<Score> totals(seats.size());
    Random random(1);
    const auto draw_ending = [&](std::size_t) {
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            totals[seat] = fate_of(rules, seats[seat], starts[seat].draw(random),
                                   [&] { return fresh[seat].draw(random); });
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
void pin_certainties(Chances& chances, const Rules& rules, const std::vector<Prospect>& seats) {
    const auto least = mapped(seats, [&](const Prospect& seat) {
        return fate_of(rules, seat, seat.so_far.front().first, [&] { return seat.fresh->front().first; });
    });
    const auto most = mapped(seats, [&](const Prospect& seat) {
        return fate_of(rules, seat, seat.so_far.back().first, [&] { return seat.fresh->back().first; });
    });
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        bool certain = true;
        bool possible = true;
        for (std::size_t other = 0; other < seats.size(); ++other) {
            certain = certain && (other == seat || most[seat] <= least[other]);
            possible = possible && least[seat] <= most[other];
        }
        double& chance = chances.by_seat[seat];
        chance = std::clamp(chance, std::numeric_limits<double>::min(), std::nextafter(1.0, 0.0));
        if (certain || !possible) {
            chance = certain ? 1 : 0;
        }
    }
}

/// A lone player wins with a fate of 0 or less.
double chance_to_win_alone(const Rules& rules, const Prospect& lone) {
    const double so_far = lone.so_far.front().first <= 0 ? lone.so_far.front().second : 0;
    const double each = lone.fresh->front().first == 0 ? lone.fresh->front().second : 0;
    if (rules.shut_wins) {
        const double at_once = lone.so_far.front().first < 0 ? so_far : 0;
        return 1 - (1 - at_once) * std::pow(1 - each, lone.fresh_boards);
    }
    if (so_far == 0 || (each == 0 && lone.fresh_boards > 0)) {
        return 0;
    }
    return std::max(so_far * std::pow(each, lone.fresh_boards), std::numeric_limits<double>::min());
}

Job<Prospect> prospect_of(const EliminationOdds& odds, const Game& game, int player, Brain brain) {
    const Rules& rules = game.rules();
    const bool in_hand = player == game.to_move() && game.next_board().roll().count() > 0;
    const int begun = game.boards_played(player) + (in_hand ? 1 : 0);
    Prospect seat{.fresh_boards = rules.knockout > 0 ? longest_match - 1 : rules.rounds - begun,
                  .next_round = begun == game.round() ? 1 : 0,
                  .order = rules.shut_wins ? game.order_of(player) : 0};
    seat.so_far.emplace_back(0, 1);
    if (in_hand) {
        seat.so_far = co_await endings_of(odds, game.next_board(), brain);
    }
    for (auto& [score, chance] : seat.so_far) {
        score =
            in_hand && wins_outright(rules, score) ? outright_win(0, seat.order) : score + game.total(player);
    }
    co_return seat;
}

} // namespace

Job<Chances> EliminationOdds::win_chances(Game game, Brains brains) const {
    if (game.over()) {
        Chances settled{std::vector<double>(to_size(game.players())), Method::exact, game.players() > 1};
        for (const int winner : game.winners()) {
            nth(settled.by_seat, winner) = 1;
        }
        co_return settled;
    }
    brains.resize(to_size(game.players()), Brain::perfect);
    std::ranges::replace(brains, Brain::human, Brain::perfect);
    runs_->forget_beyond(std::max(1, rules_.rounds - game.round() + 1));
    const Runs::OneBoard one_board = [this](Brain brain) {
        return endings_of(*this, Pegboard(rules_), brain);
    };
    std::vector<Prospect> seats(brains.size());
    for (int place = 0; place < game.players(); ++place) {
        nth(seats, place) = co_await prospect_of(*this, game, place, nth(brains, place));
        nth(seats, place).fresh = co_await runs_->board(one_board, nth(brains, place));
    }
    if (game.players() == 1) {
        co_return Chances{std::vector(1, chance_to_win_alone(rules_, seats.front()))};
    }
    std::vector<Totals> totals;
    for (std::size_t place = 0; place == totals.size() && place < seats.size(); ++place) {
        const Prospect& seat = seats[place];
        std::shared_ptr<const Totals> fates;
        if (rules_.knockout > 0) {
            fates = co_await fates_by_knockout(rules_, seat);
        } else {
            const Totals board = short_of_winning(rules_, *seat.fresh);
            fates = co_await runs_->of(board, brains[place], seat.fresh_boards);
            if (const std::shared_ptr<const Totals> run = fates) {
                fates = co_await fates_by_rounds(rules_, seat, *run);
            }
        }
        if (fates) {
            totals.push_back(*fates);
        }
    }
    Job<Chances> endings =
        totals.size() == seats.size() ? exact_endings(totals) : simulated_endings(rules_, seats);
    Chances chances = co_await std::move(endings).as_part();
    level_equals(chances, seats);
    pin_certainties(chances, rules_, seats);
    chances.with_ties = true;
    co_return chances;
}

} // namespace pegs::elimination::odds
