#include "rules/elimination/rules.hpp"

#include <algorithm>

namespace pegs::elimination {
namespace {

HouseRule<Rules> most_pegs_rule() {
    constexpr int any = Holes::most;
    return {"most-pegs",
            {"any", "2", "3", "4"},
            [](const Rules& rules) { return rules.most_pegs == any ? 0 : rules.most_pegs - 1; },
            [](Rules& rules, int place) { rules.most_pegs = place == 0 ? any : place + 1; }};
}

HouseRule<Rules> knockout_rule() {
    constexpr int off = 9; // Just below the lowest total.
    HouseRule<Rules> rule = number_rule("knockout", &Rules::knockout, off, 1000);
    rule.values.front() = "off";
    rule.get = [](const Rules& rules) { return std::max(0, rules.knockout - off); };
    rule.set = [](Rules& rules, int place) { rules.knockout = place == 0 ? 0 : place + off; };
    return rule;
}

} // namespace

std::vector<Dice> dice_for(const Rules& rules, Holes open) {
    constexpr Dice one_die{1, 6};
    const bool allowed = (rules.one_die == OneDie::total && open.sum() <= one_die.sides) ||
                         (rules.one_die == OneDie::high && open.highest() <= one_die.sides);
    return allowed ? std::vector{Dice{}, one_die} : std::vector{Dice{}};
}

std::vector<Holes> ways_to_make(int total, Holes open, int pegs) {
    if (total == 0) {
        return {Holes{}};
    }
    std::vector<Holes> ways;
    for (int highest = std::min(total, open.highest()); highest >= 1 && pegs > 0; --highest) {
        if (!open.has(highest)) {
            continue;
        }
        for (const Holes rest : ways_to_make(total - highest, open.below(highest), pegs - 1)) {
            ways.push_back(rest + Holes{highest});
        }
    }
    return ways;
}

Score score(const Rules& rules, Holes open) {
    if (rules.scoring != Scoring::digits) {
        return rules.scoring == Scoring::sum ? open.sum() : open.size();
    }
    Score digits = 0;
    for (const int hole : open.list()) {
        digits = digits * (hole < 10 ? 10 : 100) + hole;
    }
    return digits;
}

} // namespace pegs::elimination

template <>
const std::vector<pegs::HouseRule<pegs::elimination::Rules>>& pegs::house_rules() {
    using namespace elimination;
    static const std::vector<HouseRule<Rules>> all{
        number_rule("holes", &Rules::holes, 4, elimination::Holes::most),
        field_rule("one-die", &Rules::one_die, {"never", "total", "high"}),
        most_pegs_rule(),
        field_rule("score", &Rules::scoring, {"sum", "count", "digits"}),
        number_rule("rounds", &Rules::rounds, 1, 1000),
        knockout_rule(),
        switch_rule("shut-wins", &Rules::shut_wins),
    };
    return all;
}

template <>
const std::vector<pegs::Preset<pegs::elimination::Rules>>& pegs::presets() {
    using namespace elimination;
    static const std::vector<Preset<Rules>> all{
        {"classic", {}},
        {"shut-the-box", {.holes = 9, .one_die = OneDie::high}},
        {"big-box", {.holes = 12, .one_die = OneDie::high}},
        {"pub", {.holes = 9, .one_die = OneDie::high, .knockout = 45, .shut_wins = true}},
    };
    return all;
}
