#include "games/snakes/odds/duel.hpp"

#include "games/snakes/odds/converge.hpp"

namespace pegs::snakes::odds {
namespace {

/// Chances closer than this are equal but for rounding, and the longer stride is taken.
constexpr double duel_tie = 1e-12;

std::vector<int> reachable_states(const MoveTable& table) {
    std::vector<int> states{table.state(table.start(), 0)};
    std::vector<bool> seen(table.states());
    seen[states.front()] = true;
    for (std::size_t next = 0; next < states.size(); ++next) {
        for (const Step& step : table.steps(states[next])) {
            if (step.to != table.goal() && !seen[table.state_after(step)]) {
                seen[table.state_after(step)] = true;
                states.push_back(table.state_after(step));
            }
        }
    }
    return states;
}

template <class Chance>
int best_of_kind(const RollKind& kind, const Chance& chance_by) {
    int best = 0;
    double best_chance = -1;
    for (const int stride : kind.strides) {
        if (const double chance = chance_by(stride); chance > best_chance + duel_tie) {
            best = stride;
            best_chance = chance;
        }
    }
    return best;
}

} // namespace

Duel::Duel(const MoveTable& table, const Watch& watch)
    : table_(table), wins_(static_cast<std::size_t>(table.states()) * table.goal(), 0.5) {
    const std::vector<int> states = reachable_states(table);
    for (const int mine : states) {
        for (const int theirs : states) {
            if (theirs % table.stages() == 0) {
                positions_.push_back({mine / table.stages(), theirs / table.stages(), mine % table.stages()});
            }
        }
    }
    // Most moves go forwards, so in this order most of what a position leads to has just been improved.
    std::ranges::stable_sort(positions_, std::greater(), [](Position at) { return at.mine + at.theirs; });
    solved_ = converge(
        wins_, [this](std::vector<double>& wins) { improve_wins(wins); }, watch);
    for (double& chance : wins_) {
        chance = std::clamp(chance, 0.0, 1.0);
    }
}

int Duel::best_stride(int mine, int theirs, int stage, int kind) const {
    return best_of_kind(table_.kinds()[kind], [&](int stride) {
        return chance_after({mine, theirs, stage}, table_.step(mine, stage, stride), wins_);
    });
}

std::optional<double> Duel::expected_rounds(const Watch& watch) const {
    const std::vector<std::uint16_t> ways = stride_ways(watch);
    std::vector<double> turns(wins_.size());
    if (!converge(
            turns, [&](std::vector<double>& values) { improve_turns(values, ways); }, watch)) {
        return std::nullopt;
    }
    // A round is two turns, but the last has only one if the first player wins.
    const int start = index({table_.start(), table_.start(), 0});
    return (turns[start] + wins_[start]) / 2;
}

Duel::Position Duel::after(Position at, const Step& step) const {
    const int theirs = step.bumps && step.to == at.theirs ? table_.start() : at.theirs;
    return step.again ? Position{step.to, theirs, step.stage} : Position{theirs, step.to, 0};
}

double Duel::chance_after(Position at, const Step& step, const std::vector<double>& wins) const {
    if (step.to == table_.goal()) {
        return 1;
    }
    const double next = wins[index(after(at, step))];
    return step.again ? next : 1 - next;
}

void Duel::rate_strides(Position at, const std::vector<double>& wins, std::vector<double>& by_stride) const {
    std::ranges::transform(table_.steps(table_.state(at.mine, at.stage)), by_stride.begin(),
                           [&](const Step& step) { return chance_after(at, step, wins); });
}

void Duel::improve_wins(std::vector<double>& wins) const {
    std::vector<double> by_stride(table_.strides());
    for (const Position at : positions_) {
        rate_strides(at, wins, by_stride);
        double sum = 0;
        for (const RollKind& kind : table_.kinds()) {
            double best = by_stride[kind.strides.front()];
            for (const int stride : kind.strides) {
                best = std::max(best, by_stride[stride]);
            }
            sum += kind.ways * best;
        }
        wins[index(at)] = sum / table_.throws();
    }
}

std::vector<std::uint16_t> Duel::stride_ways(const Watch& watch) const {
    std::vector<std::uint16_t> ways(positions_.size() * table_.strides());
    std::vector<double> by_stride(table_.strides());
    auto row = ways.begin();
    for (const Position at : positions_) {
        watch.report(0);
        rate_strides(at, wins_, by_stride);
        for (const RollKind& kind : table_.kinds()) {
            row[best_of_kind(kind, [&](int stride) { return by_stride[stride]; })] +=
                static_cast<std::uint16_t>(kind.ways);
        }
        row += table_.strides();
    }
    return ways;
}

void Duel::improve_turns(std::vector<double>& turns, const std::vector<std::uint16_t>& ways) const {
    auto taken = ways.begin();
    for (const Position at : positions_) {
        double sum = 0;
        for (const Step& step : table_.steps(table_.state(at.mine, at.stage))) {
            const double later = step.to == table_.goal() ? 0 : turns[index(after(at, step))];
            sum += *taken++ * (later + (step.again ? 0 : 1));
        }
        turns[index(at)] = sum / table_.throws();
    }
}

} // namespace pegs::snakes::odds
