#include "odds/snakes/move_table.hpp"

#include <map>

namespace pegs::odds {
namespace {

Step step_of(const snakes::Rules& rules, int square, int stage, snakes::Stride stride) {
    const snakes::Walk walk = snakes::walk(rules, square, stage, stride);
    const bool again = walk.again && walk.to != rules.board.squares();
    return {static_cast<std::int16_t>(walk.landed),
            static_cast<std::int16_t>(walk.to),
            static_cast<std::int8_t>(again ? (stage + 1) % snakes::turn_stages(rules) : 0),
            again,
            snakes::bumps(rules, walk, walk.to),
            walk.moved()};
}

} // namespace

MoveTable::MoveTable(const snakes::Rules& rules)
    : start_(rules.start), goal_(rules.board.squares()), stages_(snakes::turn_stages(rules)) {
    std::map<std::vector<snakes::Stride>, int> ways;
    for (const Roll& roll : every_roll(rules.dice)) {
        ++ways[snakes::strides(rules, roll)];
        ++throws_;
    }
    std::vector<snakes::Stride> numbered;
    for (const auto& [choice, count] : ways) {
        RollKind& kind = kinds_.emplace_back(RollKind{count});
        for (const snakes::Stride stride : choice) {
            kind.strides.push_back(static_cast<int>(std::ranges::find(numbered, stride) - numbered.begin()));
            if (kind.strides.back() == std::ssize(numbered)) {
                numbered.push_back(stride);
            }
        }
    }
    strides_ = static_cast<int>(numbered.size());
    steps_.reserve(numbered.size() * goal_ * stages_);
    for (int square = 0; square < goal_; ++square) {
        for (int stage = 0; stage < stages_; ++stage) {
            for (const snakes::Stride stride : numbered) {
                steps_.push_back(step_of(rules, square, stage, stride));
            }
        }
    }
}

} // namespace pegs::odds
