#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

Launch with_own_dice(const GameInfo& game, Dice dice = {}) {
    Launch start = launch(game, {}, Speed::normal);
    start.setups = setups_of({SetupOf<snakes::Game>{.rules = {.dice = dice}, .aids = {.own_dice = true}},
                              SetupOf<elimination::Game>{.aids = {.own_dice = true}}});
    return start;
}

} // namespace

TEST_CASE("A slip on the dice pad is mended before the move, and the dice do not tumble") {
    Player player(with_own_dice(elimination::info()));
    player.click("roll");
    player.click("die-1-face-6");
    CHECK_FALSE(player.control("confirm").enabled);
    player.click("die-2-face-4");
    player.click("die-1-face-3");
    player.press(ui::Key::space);
    CHECK(player.traced("state", "roll") == "[]");
    player.click("confirm");
    CHECK(player.traced("state", "roll") == "[3,4]");
    CHECK(player.reads("3 + 4 = 7"));
}

TEST_CASE("Faces above nine can be typed, and a space ends a 1") {
    Player player(with_own_dice(snakes::info(), {3, 20}));
    player.click("roll");
    player.type('1');
    player.press(ui::Key::space);
    for (const char digit : {'1', '7', '2', '0'}) {
        player.type(digit);
    }
    CHECK(player.control("confirm").label == "Use 1 + 17 + 20");
}

} // namespace pegs::test
