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
    std::vector<Stride> numbered;
    for (const auto& [choice, count] : ways) {
        RollKind& kind = kinds_.emplace_back(RollKind{count});
        for (const Stride stride : choice) {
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
            for (const Stride stride : numbered) {
                steps_.push_back(step_of(rules, square, stage, stride));
            }
        }
    }
}

} // namespace pegs::snakes::odds
