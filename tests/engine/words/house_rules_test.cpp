#include "engine/words/house_rules.hpp"

#include "games/snakes/obstacle_words.hpp"
#include "support/catch.hpp"

#include <set>

namespace pegs::words {
namespace {

TEMPLATE_TEST_CASE("every value of every house rule can be set, read back and explained", "", snakes::Game,
                   elimination::Game) {
    using Rules = typename TestType::Rules;
    for (const HouseRule<Rules>& rule : house_rules<Rules>()) {
        CAPTURE(rule.id);
        CHECK_FALSE(rule_title(rule.id).empty());
        std::set<std::string> explanations;
        Rules rules;
        for (const std::string& value : rule.values) {
            REQUIRE(rule.set_to(rules, value));
            REQUIRE(rule.value(rules) == value);
            explanations.insert(explanation(rule.id, value));
        }
        CHECK(explanations.size() == rule.values.size());
        CHECK_FALSE(rule.set_to(rules, "nonsense"));
    }
    for (const Preset<Rules>& preset : presets<Rules>()) {
        CHECK(rules_title(preset.rules) == preset_title(preset.id));
        CHECK_FALSE(preset_summary(kind_of<TestType>, preset.id).empty());
    }
}

TEST_CASE("an obstacle names its squares, and a cure names what to change") {
    using Kind = snakes::Obstacle::Kind;
    CHECK(snakes::why_unplayable({Kind::trap, {99}}, {}) ==
          "Square 99 is a trap: a token there can never finish.");
    CHECK(snakes::why_unplayable({Kind::trap, {3, 7, 8, 9, 12}}, {})
              .starts_with("Squares 3, 7-9 and 12 are traps"));
    CHECK(snakes::cure_by_flags({{"dice", "1d6"}, {"choose", "on"}}) ==
          "It can be played with --dice 1d6 --choose.");
    CHECK(snakes::cure_on_screen({{"finish", "bounce"}}) == "It can be played with “Finish: Bounce back”.");
}

TEST_CASE("the rules in force leave out house rules that are not in use") {
    CHECK(rules_in_force(snakes::Rules{}).size() == 4);
    CHECK(rules_in_force(snakes::Rules{.bump = true}).back() == explanation("bump", "on"));
}

TEST_CASE("a rule that has no words does not borrow those of another") {
    CHECK_THROWS_AS(explanation("lives", "3"), std::out_of_range);
    CHECK_THROWS_AS(explanation("finish", "twice"), std::out_of_range);
    CHECK_THROWS_AS(rule_title("lives"), std::out_of_range);
}

} // namespace
} // namespace pegs::words
