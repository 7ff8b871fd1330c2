#include "games/snakes/odds/generator_search.hpp"

#include "games/snakes/odds/snakes_odds.hpp"
#include "rules/snakes/obstacle.hpp"

#include <cmath>
#include <utility>

namespace pegs::snakes::odds {
namespace {

constexpr double near_enough = 0.004;
constexpr int most_raced_squares = 400;
constexpr int most_steering_steps = 300;
/// After so many steps that gain little, length matters more than looks.
constexpr int steering_patience = 10;
/// Where jumps may lie anywhere, no freer recipe will do better, so giving up takes longer.
constexpr int last_patience = 60;
constexpr int shifts_compared = 120;
constexpr std::int64_t most_search_work = 80'000'000;
constexpr std::int64_t work_of_a_shift = 6;
constexpr std::int64_t polishing_work = 4'000'000;
constexpr int most_polishes = 24;
constexpr double not_worth_polishing = 0.03;

/// The share by which a jump lengthens the game, to a first approximation.
double effect_of(const LengthSearch::Solved& solved, Jump jump) {
    const double effect = nth(solved.visits, jump.from) *
                          (nth(solved.turns_from, jump.to) - nth(solved.turns_from, jump.from)) /
                          solved.turns;
    return std::isfinite(effect) ? effect : 0;
}

/// A shift, and the share by which it should lengthen the game.
struct RatedShift {
    Candidate::Shift shift;
    double effect = 0;
    double gain = 0; ///< How much nearer that is to what is wanted.
};

/// The best-looking of those that do a fair part of what the most useful does.
std::optional<RatedShift> neatest_useful(const Candidate& candidate, const std::vector<RatedShift>& shifts,
                                         double fair_part) {
    std::optional<RatedShift> best;
    int least = 0;
    double most_gain = 0;
    for (const RatedShift& rated : shifts) {
        most_gain = std::max(most_gain, rated.gain);
    }
    for (const RatedShift& rated : shifts) {
        if (rated.gain > fair_part * most_gain) {
            const int clutter = candidate.clutter_added(rated.shift);
            if (!best || clutter < least) {
                best = rated;
                least = clutter;
            }
        }
    }
    return best;
}

} // namespace

double length_gap(double length, double aim) {
    return (aim - length) / std::max(aim, length);
}

Job<std::optional<LengthSearch::Solved>> LengthSearch::solve(const Candidate& candidate) {
    constexpr double negligible = 1e-4;
    constexpr std::int64_t work_of_a_throw = 40;
    const Rules rules = candidate.rules();
    ++solves_;
    co_yield 0;
    if (const Reach found = reach(rules); !found.traps.empty() || !found.idle_jumps.empty()) {
        co_return std::nullopt;
    }
    const LoneToken lone = co_await LoneToken::solve(rules);
    const MoveTable& table = lone.table();
    const std::int64_t work = table.states() * (table.strides() + std::ssize(table.kinds()));
    work_ += work * (table.has_choices() ? 3 : 1) + work_of_a_throw * table.throws();
    const double turns = lone.expected_turns();
    if (!std::isfinite(turns) || turns > most_expected_turns) {
        co_return std::nullopt;
    }
    Solved solved{candidate, turns, turns, lone.visits(), std::vector<double>(to_size(table.goal() + 1))};
    for (int square = 1; square < table.goal(); ++square) {
        nth(solved.turns_from, square) = lone.expected_turns(square, 0);
    }
    if (players_ > 1 && table.goal() <= most_raced_squares) {
        const Race apart = co_await Race::solve(lone);
        const RaceResult race = co_await apart.from_start(players_, negligible);
        solved.length = race.expected_rounds;
        work_ += work * std::ssize(race.early_ends) / work_of_a_throw;
    }
    co_return solved;
}

bool LengthSearch::exhausted() const {
    return work_ > most_search_work;
}

double LengthSearch::done() const {
    constexpr double usual_solves = 100;
    return 1 - usual_solves / (usual_solves + static_cast<double>(solves_));
}

Job<Candidate> LengthSearch::moved(const Solved& from, double wanted, bool strained) {
    Candidate candidate = from.candidate;
    const int count = candidate.count();
    const double enough = std::abs(wanted) / 3;
    const int tries = strained ? 4 * shifts_compared : shifts_compared;
    // The most useful shift may be one that spoils the board, so it is not always that one.
    const double fair_part = strained ? random_.real(0, 1) : 0.25;
    std::vector<RatedShift> shifts;
    for (int moves = random_.below(1 + count / 12); moves >= 0 && std::abs(wanted) > enough; --moves) {
        co_yield 0;
        shifts.clear();
        work_ += std::int64_t{tries} * (work_of_a_shift + count / 4);
        for (int tried = 0; tried < tries; ++tried) {
            if (const auto shift = candidate.propose(random_.below(count), random_)) {
                const double effect =
                    effect_of(from, shift->to) - effect_of(from, nth(candidate.jumps(), shift->index));
                shifts.push_back({*shift, effect, std::abs(wanted) - std::abs(wanted - effect)});
            }
        }
        if (const auto best = neatest_useful(candidate, shifts, fair_part)) {
            candidate.apply(best->shift);
            wanted -= best->effect;
        }
    }
    co_return candidate;
}

Job<LengthSearch::Solved> LengthSearch::steer(Solved from, double aim) {
    constexpr double little_gain = 0.01;
    bool strained = false;
    int stalled = 0;
    for (int step = 0; step < most_steering_steps && from.candidate.count() > 0 && !exhausted(); ++step) {
        const double gap = length_gap(from.length, aim);
        if (std::abs(gap) < near_enough) {
            break;
        }
        if (stalled >= (strained && from.candidate.roams_freely() ? last_patience : steering_patience)) {
            if (std::exchange(strained, true)) {
                break;
            }
            stalled = 0;
        }
        // The forecast can overshoot, so after a miss the steps vary in size.
        const double wanted = stalled == 0 ? gap : gap * random_.real(0.1, 1.5);
        const Candidate tried = co_await moved(from, wanted, strained);
        auto next = co_await solve(tried);
        ++stalled;
        if (next && std::abs(length_gap(next->length, aim)) < std::abs(gap)) {
            const double change = std::abs(length_gap(from.length, next->length));
            stalled = change > std::min(little_gain, std::abs(gap) / 4) ? 0 : stalled;
            from = std::move(*next);
        }
    }
    co_return from;
}

Job<LengthSearch::Solved> LengthSearch::polish(Solved from, double aim) {
    const auto rank = [aim](const Solved& solved) {
        return std::pair(std::max(std::abs(length_gap(solved.length, aim)), near_enough),
                         solved.candidate.clutter());
    };
    Solved best = co_await steer(std::move(from), aim);
    if (std::abs(length_gap(best.length, aim)) > not_worth_polishing) {
        co_return best;
    }
    const int count = best.candidate.count();
    const std::int64_t last_work = work_ + polishing_work;
    for (int pass = 0; pass < most_polishes && work_ < last_work && count > 0; ++pass) {
        Candidate tidied = best.candidate;
        for (int moves = random_.below(count); moves >= 0; --moves) {
            tidied.tidy(random_.below(count), random_);
            co_yield 0;
        }
        auto solved = co_await solve(tidied);
        if (solved) {
            Solved other = co_await steer(std::move(*solved), aim);
            if (rank(other) < rank(best)) {
                best = std::move(other);
            }
        }
    }
    co_return best;
}

} // namespace pegs::snakes::odds
