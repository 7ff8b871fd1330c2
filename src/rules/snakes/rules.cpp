#include "rules/snakes/rules.hpp"

namespace pegs::snakes {

Walk walk(const Rules& rules, int from, int steps) {
    const int goal = rules.board.squares();
    const int excess = from + steps - goal;
    const int landed = excess > 0 ? goal - excess : from + steps;
    return {from, steps, landed, rules.board.at(landed).land()};
}

bool earns_another_roll(const Rules& /*rules*/, const Roll& roll) {
    return roll.is_double();
}

} // namespace pegs::snakes
