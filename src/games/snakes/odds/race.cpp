#include "games/snakes/odds/snakes_odds.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes::odds {
namespace {

constexpr std::size_t most_race_work = 8'000'000'000;
constexpr std::size_t most_race_rounds = 2'000'000;
/// About how many sweeps sum a turn's extra rolls. A direct solver may take as much room as they take time.
constexpr std::size_t sweeps_per_turn = 16;
constexpr double race_tolerance = 1e-11;
/// So many steady rounds in a row are no coincidence.
constexpr int steady_rounds_needed = 8;
/// Arithmetic on far smaller numbers is very slow.
constexpr double least_race_chance = 1e-250;

/// One token's odds, as its turns go by.
struct Runner {
    int state = 0;
    double turns_left = 0; ///< Expected; games that are over count as 0.
    double running = 1;    ///< The chance that it has not finished.
    double hazard = 0;     ///< The chance that it finishes in the latest turn, if not before.

    /// The hazard that, were it to stay the same for ever, would give the right expected length.
    double steady_hazard() const {
        return turns_left > running ? std::max(running / turns_left, least_race_chance) : 1;
    }

    /// Returns how far the hazard is from steady, from 0 to 1.
    double take_turn(double finishes) {
        const double steady = steady_hazard();
        hazard = running > finishes ? std::max(finishes / running, least_race_chance) : 1;
        turns_left -= running;
        running = std::max(running - finishes, 0.0);
        return std::min(std::abs(hazard / steady - 1), 1.0);
    }
};

/// Shares out `games` among those who finish in a round. Returns the share that ends.
double share_round(const std::vector<Runner>& runners, double games, std::vector<double>& wins) {
    double ends = 0;
    for (std::size_t seat = 0; seat < runners.size(); ++seat) {
        const double won = games * runners[seat].hazard;
        wins[seat] += won;
        ends += won;
        games -= won;
    }
    return ends;
}

/// `finishes` is each state's chance to finish in this round. Returns how far out the result would be if
/// the hazards were taken to be steady from here on.
double run_round(std::vector<Runner>& runners, const std::vector<double>& finishes, RaceResult& result) {
    double unsteady = 0;
    double left = 1;
    for (Runner& runner : runners) {
        unsteady = std::max(unsteady, runner.take_turn(nth(finishes, runner.state)));
        left *= runner.running;
    }
    result.expected_rounds += result.left;
    result.early_ends.push_back(share_round(runners, result.left, result.wins));
    result.left = left;
    return unsteady * left;
}

/// From 0 to 1. At first the tokens' expected turns run down, and then the error does.
double race_done(double turns_left, double error, double negligible) {
    constexpr double first_part = 0.6;
    const double digits = std::log(error) / std::log(std::max(negligible, race_tolerance));
    return first_part * (1 - turns_left) + (1 - first_part) * std::clamp(digits, 0.0, 1.0);
}

/// Every later round is like the one before, so together they are a geometric series.
void share_late_rounds(std::vector<Runner>& runners, RaceResult& result) {
    for (Runner& runner : runners) {
        runner.hazard = runner.steady_hazard();
    }
    std::vector<double> ignored(runners.size());
    result.late_chance = std::min(share_round(runners, 1, ignored), 1.0);
    result.expected_rounds += result.left / result.late_chance;
    share_round(runners, result.left / result.late_chance, result.wins);
}

} // namespace

std::int64_t RaceResult::median_rounds() const {
    constexpr double half = 0.5 - 1e-13;
    constexpr double most = 9e18;
    double ended = 0;
    std::int64_t rounds = 0;
    for (const double chance : early_ends) {
        ++rounds;
        ended += chance;
        if (ended >= half) {
            return rounds;
        }
    }
    const double late = std::ceil(std::log(0.5 / left) / std::log1p(-late_chance));
    return rounds + static_cast<std::int64_t>(std::clamp(late, 1.0, most));
}

std::vector<double> RaceResult::ends_in_round() const {
    constexpr double too_small = 1e-7;
    std::vector<double> ends;
    double rest = 1;
    while (rest > too_small && ends.size() < most_race_rounds) {
        ends.push_back(ends.size() < early_ends.size() ? early_ends[ends.size()] : rest * late_chance);
        rest -= ends.back();
    }
    return ends;
}

Job<Race> Race::solve(const LoneToken& lone) {
    Race race(lone);
    const MoveTable& table = lone.table();
    Chain turn{.exits = std::vector<double>(to_size(table.states()))};
    race.last_rolls_.reserve(to_size(table.states()) * to_size(table.strides()));
    const auto add_rows = [&](int state) {
        lone.each_move(state, [&](const Step& step, double chance) {
            (step.again ? turn.moves : race.last_rolls_).add(table.state_after(step), chance);
            nth(turn.exits, state) += step.again ? 0 : chance;
        });
        turn.moves.end_row();
        race.last_rolls_.end_row();
    };
    co_await table.each_state(add_rows);
    race.round_work_ = race.last_rolls_.entries() + 3 * turn.moves.entries() + 4 * turn.exits.size();
    const std::size_t sweeps_work = sweeps_per_turn * turn.moves.entries();
    const std::size_t most_entries = std::min<std::size_t>(sweeps_work, 4'000'000);
    // Runs of extra rolls so rare that, in all of a game's turns together, they are lost in the rounding.
    const double negligible = lone.has_figures() ? 1e-17 / lone.expected_turns() : 0;
    race.extra_rolls_ = co_await solve_directly(turn, most_entries, negligible).as_part();
    if (!race.extra_rolls_) {
        race.round_work_ += sweeps_work;
        race.extra_rolls_ = solve_iteratively(std::move(turn));
    }
    co_return race;
}

Job<RaceResult> Race::run(std::vector<Place> places, double negligible) const {
    const MoveTable& table = lone_.table();
    auto runners = mapped(places, [&](Place place) {
        return Runner{table.state(place.square, place.stage),
                      lone_.expected_turns(place.square, place.stage)};
    });
    const std::size_t most_rounds = std::min(most_race_work / round_work_, most_race_rounds);
    const std::size_t rounds_per_step = 1 + 1'000'000 / (round_work_ + 10 * places.size());
    RaceResult result{.wins = std::vector<double>(places.size())};
    std::vector<double> before(to_size(table.states() + 1));
    std::vector<double> finishes(before.size());
    before.back() = 1;
    const double all_turns = std::max(runners.front().turns_left, 1.0);
    double error = 1;
    double done = 0;
    for (int steady = 0; steady < steady_rounds_needed && result.left > negligible && result.exact;) {
        if (const std::size_t rounds = result.early_ends.size(); rounds % rounds_per_step == 0) {
            done = std::max({done, race_done(runners.front().turns_left / all_turns, error, negligible),
                             static_cast<double>(rounds) / static_cast<double>(most_rounds)});
            co_yield std::min(done, 1.0);
        }
        co_await add_turn(before, finishes);
        error = run_round(runners, finishes, result);
        steady = error < race_tolerance ? steady + 1 : 0;
        result.exact = result.early_ends.size() < most_rounds;
        before.swap(finishes);
    }
    share_late_rounds(runners, result);
    co_return result;
}

Job<RaceResult> Race::from_start(int players, double negligible) const {
    return run(std::vector(to_size(players), Place{lone_.table().start()}), negligible);
}

Job<> Race::add_turn(const std::vector<double>& before, std::vector<double>& after) const {
    for (int state = 0; state < lone_.table().states(); ++state) {
        const double chance = last_rolls_.weigh(state, before);
        nth(after, state) = chance < least_race_chance ? 0 : chance;
    }
    after.back() = 0;
    return extra_rolls_->total(after);
}

} // namespace pegs::snakes::odds
