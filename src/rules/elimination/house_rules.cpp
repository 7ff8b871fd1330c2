#include "rules/elimination/rules.hpp"

namespace pegs {
namespace {

HouseRule<elimination::Rules> most_pegs_rule() {
    constexpr int any = elimination::Holes::most;
    return {"most-pegs",
            {"any", "2", "3", "4"},
            [](const elimination::Rules& rules) { return rules.most_pegs == any ? 0 : rules.most_pegs - 1; },
            [](elimination::Rules& rules, int place) { rules.most_pegs = place == 0 ? any : place + 1; }};
}

} // namespace

template <>
const std::vector<HouseRule<elimination::Rules>>& house_rules() {
    using elimination::Rules;
    static const std::vector<HouseRule<Rules>> all{
        number_rule("holes", &Rules::holes, 4, elimination::Holes::most),
        field_rule("one-die", &Rules::one_die, {"never", "total", "high"}),
        most_pegs_rule(),
        field_rule("score", &Rules::scoring, {"sum", "count", "digits"}),
        number_rule("rounds", &Rules::rounds, 1, 1000),
    };
    return all;
}

template <>
const std::vector<Preset<elimination::Rules>>& presets() {
    using namespace elimination;
    static const std::vector<Preset<Rules>> all{
        {"classic", {}},
        {"shut-the-box", {.holes = 9, .one_die = OneDie::high}},
        {"big-box", {.holes = 12, .one_die = OneDie::high}},
    };
    return all;
}

} // namespace pegs
