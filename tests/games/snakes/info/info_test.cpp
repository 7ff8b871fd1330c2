#include "games/snakes/info/info.hpp"

#include "support/catch.hpp"

namespace pegs::snakes {
namespace {

TEST_CASE("an obstacle names its squares, and a cure names what to change") {
    using Kind = Obstacle::Kind;
    CHECK(explain({Kind::trap, {99}}, {}) == "Square 99 is a trap: a token there can never finish.");
    CHECK(explain({Kind::trap, {3, 7, 8, 9, 12}}, {}).starts_with("Squares 3, 7-9 and 12 are traps"));
    CHECK(cure_by_flags({{"dice", "1d6"}, {"choose", "on"}}) == "It can be played with --dice 1d6 --choose.");
    CHECK(cure_on_screen({{"finish", "bounce"}}) == "It can be played with “Finish: Bounce back”.");
}

TEST_CASE("the rules in force leave out house rules that are not in use") {
    CHECK(info().rules_in_force(any({})).size() == 4);
    CHECK(info().rules_in_force(any({.bump = true})).back() == info().explanation("bump", "on"));
}

TEST_CASE("a rule that has no words does not borrow those of another") {
    CHECK_THROWS_AS(info().explanation("lives", "3"), std::out_of_range);
    CHECK_THROWS_AS(info().explanation("finish", "twice"), std::out_of_range);
    CHECK_THROWS_AS(info().rule_title("lives"), std::out_of_range);
}

} // namespace

} // namespace pegs::snakes
