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

TEST_CASE("Real dice take one tap or one key each, beside the board, and the first can be taken back") {
    Player player(with_own_dice(snakes::info()));
    CHECK(player.reads("What did Player 1 roll?"));
    player.click_each({"die-1-face-6", "undo", "die-1-face-2", "die-2-face-3"});
    CHECK(player.screen() == "snakes");
    CHECK(player.traced("state", "squares") == "[6,1]");
    // The token is still walking.
    player.type('1');
    CHECK(player.reads("What did Player 2 roll?"));
    player.type('7');
    player.type('3');
    CHECK(player.traced("state", "squares") == "[6,5]");
}

TEST_CASE("The next player is asked for their dice over their own fresh board") {
    Player player(elimination_table({{}, plain_seats(2), {.own_dice = true}}, {}, Speed::normal));
    player.click_each({"die-1-face-1", "die-2-face-1", "hole-2", "die-1-face-1", "die-2-face-1"});
    CHECK(player.control("hole-2").meaning.value == 1);
    CHECK_FALSE(player.reads("What did"));
    player.settle();
    CHECK(player.reads("What did Player 2 roll?"));
    CHECK(player.control("hole-2").meaning.value == 0);
    player.click("hole-2");
    CHECK(player.heard().back() == "Roll the dice first.");
    const Rect hole = player.control("hole-2").box;
    player.click("roll");
    CHECK(player.control("die-1-face-1").box.y > hole.bottom());
}

TEST_CASE("One real die is a tap and the button for one die") {
    Player player(elimination_table(
        {.rules = {.holes = 6, .one_die = elimination::OneDie::high}, .aids = {.own_dice = true}}, {}));
    player.click("die-1-face-5");
    CHECK(player.control("roll-one").label == "Use 5");
    player.click("roll-one");
    CHECK(player.traced("state", "roll") == "[5]");
}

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
