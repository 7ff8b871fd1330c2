#include "base/lists.hpp"

#include "support/catch.hpp"

#include <string>

namespace pegs {
namespace {

struct Player {
    std::string name;
    int score = 0;
};

TEST_CASE("Lists are mapped, tabulated and searched in order") {
    std::vector<Player> players{{"Ann", 3}, {"Ben", 5}, {"Cy", 5}};
    CHECK(mapped(players, &Player::score) == std::vector{3, 5, 5});
    CHECK(tabulated(4, [](int place) { return place * place; }) == std::vector{0, 1, 4, 9});
    CHECK(tabulated(0, std::identity()).empty());
    CHECK(place_of(players, 5, &Player::score) == 1);
    CHECK(place_of(players, 7, &Player::score) == count_of(players));
    nth(players, 2).score = 8;
    CHECK(players.back().score == 8);
}

} // namespace
} // namespace pegs
