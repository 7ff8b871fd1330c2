#include "games/snakes/odds/lone_token.hpp"

#include <limits>
#include <map>
#include <numeric>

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

constexpr std::size_t most_direct_entries = 4'000'000;
constexpr int most_pick_improvements = 60;
/// A pick is changed only for a gain that rounding cannot explain.
constexpr double least_pick_gain = 1e-13;

constexpr double never_finishes = std::numeric_limits<double>::infinity();

/// By state, the goal included: a breadth-first search backwards.
Job<std::vector<double>> fewest_rolls_to_goal(const MoveTable& table) {
    std::vector<std::vector<int>> sources(to_size(table.states() + 1));
    const auto note_sources = [&](int state) {
        for (const Step& step : table.steps(state)) {
            nth(sources, table.state_after(step)).push_back(state);
        }
    };
    co_await table.each_state(note_sources);
    std::vector<double> rolls(sources.size(), never_finishes);
    rolls.back() = 0;
    std::vector<int> queue{table.states()};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int source : nth(sources, queue[next])) {
            if (nth(rolls, source) == never_finishes) {
                nth(rolls, source) = nth(rolls, queue[next]) + 1;
                queue.push_back(source);
            }
        }
    }
    co_return rolls;
}

} // namespace

MoveTable::MoveTable(const Rules& rules)
    : start_(rules.start), goal_(rules.board.squares()), stages_(snakes::turn_stages(rules)) {
    std::map<std::vector<Stride>, int> ways;
    for (const Roll& roll : every_roll(rules.dice)) {
        ++ways[snakes::strides(rules, roll)];
        ++throws_;
    }

    for (const auto& [choice, count] : ways) {
        RollKind& kind = kinds_.emplace_back(RollKind{count});
        for (const Stride stride : choice) {
            kind.strides.push_back(place_of(strides_, stride));
            if (kind.strides.back() == std::ssize(strides_)) {
                strides_.push_back(stride);
            }
        }
    }
}

Job<MoveTable> MoveTable::tabulate(Rules rules) {
    MoveTable table(rules);
    table.steps_.reserve(table.strides_.size() * to_size(table.states()));
    const auto add_steps = [&](int state) {
        for (const Stride stride : table.strides_) {
            table.steps_.push_back(step_of(rules, state / table.stages_, state % table.stages_, stride));
        }
    };
    co_await table.each_state(add_steps);
    co_return table;
}

Job<LoneToken> LoneToken::solve(Rules rules) {
    MoveTable moves = co_await MoveTable::tabulate(rules);
    LoneToken lone(std::move(moves));
    const MoveTable& table = lone.table_;
    const int start = table.state(table.start(), 0);
    const std::vector<double> fewest = co_await fewest_rolls_to_goal(table);
    lone.fewest_rolls_ = nth(fewest, start) == never_finishes ? 0 : static_cast<int>(nth(fewest, start));
    if (table.has_choices()) {
        // Heading for the shortest way is sure to finish, which policy iteration needs of its first picks.
        lone.picks_.resize(to_size(table.states()) * table.kinds().size());
        co_await lone.improve_picks(fewest, 0);
    }
    std::unique_ptr<ChainSolver> solver;
    bool tangled = false;
    bool improved = true;
    for (int pass = 0; improved; ++pass) {
        co_yield pass / (pass + 3.0);
        solver.reset();
        Chain chain = co_await lone.roll_chain(lone.turns_);
        if (!tangled) {
            solver = co_await solve_directly(chain, most_direct_entries + 2 * chain.moves.entries());
            tangled = solver == nullptr;
        }
        if (tangled) {
            solver = solve_iteratively(std::move(chain));
        }
        co_await solver->total(lone.turns_);
        lone.turns_.push_back(0);
        improved = !lone.picks_.empty() && pass + 1 < most_pick_improvements;
        if (improved) {
            improved = co_await lone.improve_picks(lone.turns_, 1);
        }
    }
    lone.stays_ = co_await solver->stays(start);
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
    std::vector<double> chances;
    for (int state = 0; state < table_.states(); ++state) {
        each_move(state, chances, [&](const Step& step, double chance) {
            if (step.moved) {
                nth(counts, step.landed) += nth(stays_, state) * chance;
                nth(counts, step.to) += step.to == step.landed ? 0 : nth(stays_, state) * chance;
            }
        });
    }
    return counts;
}

void LoneToken::stride_chances(int state, std::vector<double>& chances) const {
    chances.assign(to_size(table_.strides()), 0);
    std::size_t pick = to_size(state) * table_.kinds().size();
    for (const RollKind& kind : table_.kinds()) {
        nth(chances, kind.strides[picks_.empty() ? 0 : picks_[pick++]]) += kind.ways;
    }
    for (double& chance : chances) {
        chance /= table_.throws();
    }
}

Job<Chain> LoneToken::roll_chain(std::vector<double>& turn_ends) const {
    Chain chain{.exits = std::vector<double>(to_size(table_.states()))};
    turn_ends.assign(to_size(table_.states()), 0);
    std::vector<double> chances;
    const auto add_row = [&](int state) {
        each_move(state, chances, [&](const Step& step, double chance) {
            nth(turn_ends, state) += step.again ? 0 : chance;
            if (step.to == table_.goal()) {
                nth(chain.exits, state) += chance;
            } else {
                chain.moves.add(table_.state_after(step), chance);
            }
        });
        chain.moves.end_row();
    };
    co_await table_.each_state(add_row);
    co_return chain;
}

Job<bool> LoneToken::improve_picks(const std::vector<double>& to_do, double turn_cost) {
    bool changed = false;
    std::vector<double> costs(to_size(table_.strides()));
    auto pick = picks_.begin();
    const auto improve = [&](int state) {
        std::ranges::transform(table_.steps(state), costs.begin(), [&](const Step& step) {
            return nth(to_do, table_.state_after(step)) + (step.again ? 0 : turn_cost);
        });
        for (const RollKind& kind : table_.kinds()) {
            for (std::size_t other = 0; other < kind.strides.size(); ++other) {
                if (nth(costs, kind.strides[other]) <
                    nth(costs, kind.strides[*pick]) * (1 - least_pick_gain)) {
                    *pick = static_cast<std::uint8_t>(other);
                    changed = true;
                }
            }
            ++pick;
        }
    };
    co_await table_.each_state(improve);
    co_return changed;
}

} // namespace pegs::snakes::odds
