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

HouseRule<Rules> dice_rule() {
    constexpr int shapes = Dice::most_sides - Dice::fewest_sides + 1;
    const auto dice_at = [](int place) {
        return Dice{1 + place / shapes, Dice::fewest_sides + place % shapes};
    };
    const auto values = tabulated(Dice::most * shapes, [&](int place) { return to_text(dice_at(place)); });
    return {"dice", values,
            [](const Rules& rules) {
                return (rules.dice.count - 1) * shapes + rules.dice.sides - Dice::fewest_sides;
            },
            [dice_at](Rules& rules, int place) { rules.dice = dice_at(place); }};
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
    return rules.bump && walk.moved() && square == walk.to && square != rules.start &&
           square != rules.board.squares();
}

} // namespace pegs::snakes

template <>
const std::vector<pegs::HouseRule<pegs::snakes::Rules>>& pegs::house_rules() {
    using namespace snakes;
    static const std::vector<HouseRule<Rules>> all{
        dice_rule(),
        number_rule("start", &Rules::start, 0, 1),
        field_rule("finish", &Rules::finish, {"bounce", "exact", "pass"}),
        field_rule("again", &Rules::again, {"doubles", "six", "never"}),
        field_rule("enter", &Rules::enter, {"any", "six"}),
        field_rule("third-roll", &Rules::third_roll, {"play", "void", "restart"}),
        switch_rule("bump", &Rules::bump),
        switch_rule("choose", &Rules::choose),
        switch_rule("places", &Rules::places),
    };
    return all;
}

template <>
const std::vector<pegs::Preset<pegs::snakes::Rules>>& pegs::presets() {
    using namespace snakes;
    constexpr Dice one_die{1, 6};
    static const std::vector<Preset<Rules>> all{
        {"classic", {}},
        {"chutes",
         {.board = chutes_board(),
          .dice = one_die,
          .start = 0,
          .finish = Finish::exact,
          .again = Again::never}},
        {"six-to-start",
         {.dice = one_die,
          .start = 0,
          .finish = Finish::exact,
          .again = Again::six,
          .enter = Enter::six,
          .third_roll = ThirdRoll::forfeit}},
        {"quick", {.board = quick_board(), .dice = one_die, .finish = Finish::pass, .again = Again::never}},
        {"tactics", {.bump = true, .choose = true}},
    };
    return all;
}
