#include "rules/snakes/rules.hpp"

namespace pegs::snakes {
namespace {

constexpr int rolls_before_third = 2;

bool earns_another_roll(const Rules& rules, const Roll& roll) {
    return (rules.again == Again::doubles && roll.is_double()) ||
           (rules.again == Again::six && roll.shows(6));
}

Hold hold(const Rules& rules, int from, int earlier_rolls, Stride stride) {
    if (stride.earns_another && earlier_rolls == rolls_before_third && rules.third_roll != ThirdRoll::play) {
        return rules.third_roll == ThirdRoll::forfeit ? Hold::third_roll_void : Hold::third_roll_restart;
    }
    if (rules.enter == Enter::six && from == rules.start && !stride.six) {
        return Hold::needs_six;
    }
    if (rules.finish == Finish::exact && from + stride.steps > rules.board.squares()) {
        return Hold::overshoots;
    }
    return Hold::none;
}

} // namespace

std::vector<Stride> strides(const Rules& rules, const Roll& roll) {
    std::vector<Stride> found{{roll.total(), roll.shows(6), earns_another_roll(rules, roll)}};
    if (rules.choose) {
        for (const int face : roll.faces()) {
            found.push_back({face, found.front().six, found.front().earns_another});
        }
        std::sort(found.rbegin(), found.rend());
        found.erase(std::unique(found.begin(), found.end()), found.end());
    }
    return found;
}

Walk walk(const Rules& rules, int from, int earlier_rolls, Stride stride) {
    Walk way{from, stride.steps, from, from, hold(rules, from, earlier_rolls, stride)};
    way.again =
        stride.earns_another && way.hold != Hold::third_roll_void && way.hold != Hold::third_roll_restart;
    if (way.moved()) {
        const int goal = rules.board.squares();
        const int excess = from + stride.steps - goal;
        way.bounced = excess > 0 && rules.finish == Finish::bounce;
        way.landed = way.bounced ? goal - excess : std::min(goal, from + stride.steps);
        way.to = rules.board.at(way.landed).land();
    } else if (way.hold == Hold::third_roll_restart) {
        way.to = rules.start;
    }
    return way;
}

int turn_stages(const Rules& rules) {
    return rules.third_roll == ThirdRoll::play || rules.again == Again::never ? 1 : rolls_before_third + 1;
}

bool bumps(const Rules& rules, const Walk& walk, int square) {
    return rules.bump && walk.moved() && square == walk.to && square != rules.start;
}

} // namespace pegs::snakes
