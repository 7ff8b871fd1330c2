#include "rules/snakes/rules.hpp"

namespace pegs {
namespace {

HouseRule<snakes::Rules> dice_rule() {
    constexpr int shapes = Dice::most_sides - Dice::fewest_sides + 1;
    const auto dice_at = [](int place) {
        return Dice{1 + place / shapes, Dice::fewest_sides + place % shapes};
    };
    std::vector<std::string> values(Dice::most * shapes);
    for (int place = 0; place < Dice::most * shapes; ++place) {
        values[place] = to_text(dice_at(place));
    }
    return {"dice", values,
            [](const snakes::Rules& rules) {
                return (rules.dice.count - 1) * shapes + rules.dice.sides - Dice::fewest_sides;
            },
            [dice_at](snakes::Rules& rules, int place) { rules.dice = dice_at(place); }};
}

} // namespace

template <>
const std::vector<HouseRule<snakes::Rules>>& house_rules() {
    using snakes::Rules;
    static const std::vector<HouseRule<Rules>> all{
        dice_rule(),
        number_rule("start", &Rules::start, 0, 1),
        field_rule("finish", &Rules::finish, {"bounce", "exact", "pass"}),
        field_rule("again", &Rules::again, {"doubles", "six", "never"}),
        field_rule("enter", &Rules::enter, {"any", "six"}),
        field_rule("third-roll", &Rules::third_roll, {"play", "void", "restart"}),
        switch_rule("bump", &Rules::bump),
        switch_rule("choose", &Rules::choose),
    };
    return all;
}

template <>
const std::vector<Preset<snakes::Rules>>& presets() {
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

} // namespace pegs
