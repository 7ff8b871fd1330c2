#include "games/snakes/odds/lone_token.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <set>

namespace pegs::snakes::odds {
namespace {

Step step_of(const Rules& rules, int square, int stage, Stride stride) {
    const Walk walk = snakes::walk(rules, square, stage, stride);
    const bool again = walk.again && walk.to != rules.board.squares();
    return {static_cast<std::int16_t>(walk.landed),
            static_cast<std::int16_t>(walk.to),
            static_cast<std::int8_t>(again ? (stage + 1) % snakes::turn_stages(rules) : 0),
            again,
            snakes::bumps(rules, walk, walk.to),
            walk.moved()};
}

constexpr int most_pick_improvements = 60;
/// A pick is changed only for a gain that rounding cannot explain.
constexpr double least_pick_gain = 1e-13;

/// In a longer game, rounding reaches the whole turns.
constexpr double most_counted_turns = 1e11;
/// With choices it does so sooner, by hiding which pick is the better.
constexpr double most_counted_turns_with_choices = 1e8;

constexpr double never_finishes = std::numeric_limits<double>::infinity();

/// By state, the goal included: a breadth-first search backwards.
Job<std::vector<double>> fewest_rolls_to_goal(const MoveTable& table) {
    std::vector<std::vector<int>> sources(to_size(table.states() + 1));
    const auto note_sources = [&](int state) {
        for (const Step& step : table.steps(state)) {
            if (auto& known = nth(sources, table.state_after(step)); known.empty() || known.back() != state) {
                known.push_back(state);
            }
        }
    };
    co_await table.each_state(note_sources);
    std::vector<double> rolls(sources.size(), never_finishes);
    rolls.back() = 0;
    std::vector<int> queue{table.states()};
    const auto follow = [&](int next) {
        if (next >= count_of(queue)) {
            return;
        }
        const int state = nth(queue, next);
        for (const int source : nth(sources, state)) {
            if (nth(rolls, source) == never_finishes) {
                nth(rolls, source) = nth(rolls, state) + 1;
                queue.push_back(source);
            }
        }
    };
    // The one state that this leaves in the queue has no source that is not there too.
    co_await table.each_state(follow);
    co_return rolls;
}

/// How many entries a direct solver is worth. A short game needs few sweeps, and they are then the quicker.
std::size_t direct_room(const Chain& chain, double turns) {
    constexpr double least = 200'000;
    constexpr double most = 4'000'000;
    constexpr double turns_worth_a_chain = 25;
    const double worth = static_cast<double>(chain.moves.entries()) * turns / turns_worth_a_chain;
    return static_cast<std::size_t>(worth < most ? std::max(worth, least) : most) + 2 * chain.moves.entries();
}

/// A kind's strides, with the first repeated to fill the row, so that the best is found without a branch.
using Options = std::array<std::uint16_t, Dice::most + 1>;

Options options_of(const RollKind& kind) {
    Options options{};
    options.fill(static_cast<std::uint16_t>(kind.strides.front()));
    std::ranges::copy(kind.strides, options.begin());
    return options;
}

std::uint8_t best_pick(const Options& options, std::uint8_t pick, const std::vector<double>& costs) {
    for (std::size_t other = 0; other < options.size(); ++other) {
        if (costs[options[other]] < costs[options[pick]] * (1 - least_pick_gain)) {
            pick = static_cast<std::uint8_t>(other);
        }
    }
    return pick;
}

bool can_improve(const Options& options, std::uint8_t pick, const std::vector<double>& costs) {
    double least = costs[options.front()];
    for (const std::uint16_t stride : options) {
        least = std::min(least, costs[stride]);
    }
    return least < costs[options[pick]] * (1 - least_pick_gain);
}

} // namespace

MoveTable::MoveTable(const Rules& rules)
    : start_(rules.start), goal_(rules.board.squares()), stages_(snakes::turn_stages(rules)) {
    std::map<std::vector<Stride>, int> ways;
    for (const Roll& roll : every_roll(rules.dice)) {
        ++ways[snakes::strides(rules, roll)];
        ++throws_;
    }
    // In order, so that those that lead to the same square are neighbours.
    std::set<Stride> all;
    for (const auto& [choice, count] : ways) {
        all.insert(choice.begin(), choice.end());
    }
    strides_.assign(all.begin(), all.end());
    for (const auto& [choice, count] : ways) {
        kinds_.push_back(
            {count, mapped(choice, [this](Stride stride) { return place_of(strides_, stride); })});
    }
}

std::vector<Roll> MoveTable::throws_by_kind(const Rules& rules) {
    std::map<std::vector<Stride>, std::vector<Roll>> kinds;
    for (const Roll& roll : every_roll(rules.dice)) {
        kinds[snakes::strides(rules, roll)].push_back(roll);
    }
    std::vector<Roll> throws;
    for (const auto& kind : kinds) {
        throws.insert(throws.end(), kind.second.begin(), kind.second.end());
    }
    return throws;
}

Job<MoveTable> MoveTable::tabulate(Rules rules) {
    MoveTable table(rules);
    table.steps_.reserve(table.strides_.size() * to_size(table.states()));
    const auto add_steps = [&](int state) {
        for (const Stride stride : table.strides_) {
            table.steps_.push_back(step_of(rules, state / table.stages_, state % table.stages_, stride));
        }
    };
    co_await table.each_state(add_steps).as_part();
    co_return table;
}

Job<LoneToken> LoneToken::solve(Rules rules) {
    // The passes are not known beforehand, so each takes a share of what is left.
    const auto done_before = [](int pass) { return 0.95 - 0.75 * std::pow(0.8, pass); };
    MoveTable moves = co_await MoveTable::tabulate(rules).as_part(0, 0.1);
    LoneToken lone(std::move(moves));
    const MoveTable& table = lone.table_;
    const int start = table.state(table.start(), 0);
    const std::vector<double> fewest = co_await fewest_rolls_to_goal(table);
    lone.fewest_rolls_ = nth(fewest, start) == never_finishes ? 0 : static_cast<int>(nth(fewest, start));
    co_await lone.make_first_picks();
    // Heading for the shortest way is sure to finish, which policy iteration needs of its first picks.
    co_await lone.improve_picks(fewest, 0).as_part(0.1, done_before(0));
    std::unique_ptr<ChainSolver> solver;
    bool improved = true;
    for (int pass = 0; improved; ++pass) {
        const double half_way = (done_before(pass) + done_before(pass + 1)) / 2;
        solver.reset();
        solver = co_await lone.count_turns().as_part(done_before(pass), half_way);
        if (pass == most_pick_improvements) {
            break;
        }
        improved = co_await lone.improve_picks(lone.turns_, 1).as_part(half_way, done_before(pass + 1));
    }
    lone.stays_ = co_await solver->stays(start);

    constexpr double agreement = 1e-9;
    const double turns = lone.expected_turns();
    const double recount = co_await lone.recount_turns();
    lone.has_figures_ = !improved && std::abs(recount / turns - 1) < agreement &&
                        turns <= (table.has_choices() ? most_counted_turns_with_choices : most_counted_turns);
    co_return lone;
}

double LoneToken::expected_rolls() const {
    return std::accumulate(stays_.begin(), stays_.end(), 0.0);
}

double LoneToken::expected_turns(int square, int stage) const {
    return square == table_.goal() ? 0 : nth(turns_, table_.state(square, stage));
}

std::vector<double> LoneToken::visits() const {
    std::vector<double> counts(to_size(table_.goal() + 1));
    for (int state = 0; state < table_.states(); ++state) {
        each_move(state, [&](const Step& step, double chance) {
            if (step.moved) {
                nth(counts, step.landed) += nth(stays_, state) * chance;
                nth(counts, step.to) += step.to == step.landed ? 0 : nth(stays_, state) * chance;
            }
        });
    }
    return counts;
}

Job<> LoneToken::make_first_picks() {
    std::vector<std::uint16_t> ways(to_size(table_.strides()));
    for (const RollKind& kind : table_.kinds()) {
        nth(ways, kind.strides.front()) += static_cast<std::uint16_t>(kind.ways);
    }
    const std::size_t picks = table_.has_choices() ? table_.kinds().size() : 0;
    ways_.reserve(to_size(table_.states()) * ways.size());
    picks_.reserve(to_size(table_.states()) * picks);
    const auto add_row = [&](int /*state*/) {
        ways_.insert(ways_.end(), ways.begin(), ways.end());
        picks_.resize(picks_.size() + picks);
    };
    co_await table_.each_state(add_row);
}

Job<std::unique_ptr<ChainSolver>> LoneToken::count_turns() {
    const double turns_before = turns_.empty() ? never_finishes : expected_turns();
    Chain chain{.exits = std::vector<double>(to_size(table_.states()))};
    chain.moves.reserve(ways_.size());
    turns_.assign(to_size(table_.states()), 0);
    const auto add_row = [&](int state) {
        each_move(state, [&](const Step& step, double chance) {
            nth(turns_, state) += step.again ? 0 : chance;
            if (step.to == table_.goal()) {
                nth(chain.exits, state) += chance;
            } else {
                chain.moves.add(table_.state_after(step), chance);
            }
        });
        chain.moves.end_row();
    };
    co_await table_.each_state(add_row);

    std::unique_ptr<ChainSolver> solver;
    if (!tangled_) {
        solver = co_await solve_directly(chain, direct_room(chain, turns_before)).as_part(0, 0.5);
        tangled_ = solver == nullptr;
    }
    if (tangled_) {
        solver = solve_iteratively(std::move(chain));
    }
    co_await solver->total(turns_).as_part(0.5, 1);
    turns_.push_back(0);
    co_return solver;
}

Job<bool> LoneToken::improve_picks(const std::vector<double>& to_do, double turn_cost) {
    if (picks_.empty()) {
        co_return false;
    }
    bool changed = false;
    const std::vector<Options> kinds = mapped(table_.kinds(), options_of);
    std::vector<double> costs(to_size(table_.strides()));
    const auto improve = [&](int state) {
        std::ranges::transform(table_.steps(state), costs.begin(), [&](const Step& step) {
            return nth(to_do, table_.state_after(step)) + (step.again ? 0 : turn_cost);
        });
        const auto picks = std::span(picks_).subspan(to_size(state) * kinds.size(), kinds.size());
        const auto ways = std::span(ways_).subspan(to_size(state) * costs.size());
        for (std::size_t kind = 0; kind < picks.size(); ++kind) {
            if (const Options& options = kinds[kind]; can_improve(options, picks[kind], costs)) {
                const auto throws = static_cast<std::uint16_t>(table_.kinds()[kind].ways);
                ways[options[picks[kind]]] -= throws;
                picks[kind] = best_pick(options, picks[kind], costs);
                ways[options[picks[kind]]] += throws;
                changed = true;
            }
        }
    };
    co_await table_.each_state(improve).as_part();
    co_return changed;
}

Job<double> LoneToken::recount_turns() const {
    double turns = 0;
    const auto add = [&](int state) {
        each_move(state, [&](const Step& step, double chance) {
            turns += step.again ? 0 : nth(stays_, state) * chance;
        });
    };
    co_await table_.each_state(add);
    co_return turns;
}

} // namespace pegs::snakes::odds
