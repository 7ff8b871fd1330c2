#include "games/snakes/odds/move_table.hpp"

#include <map>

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
            kind.strides.push_back(static_cast<int>(std::ranges::find(strides_, stride) - strides_.begin()));
            if (kind.strides.back() == std::ssize(strides_)) {
                strides_.push_back(stride);
            }
        }
    }
}

Job<MoveTable> MoveTable::tabulate(Rules rules) {
    MoveTable table(rules);
    table.steps_.reserve(table.strides_.size() * static_cast<std::size_t>(table.states()));
    const auto add_steps = [&](int state) {
        for (const Stride stride : table.strides_) {
            table.steps_.push_back(step_of(rules, state / table.stages_, state % table.stages_, stride));
        }
    };
    co_await table.each_state(add_steps);
    co_return table;
}

} // namespace pegs::snakes::odds
