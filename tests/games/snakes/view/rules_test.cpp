#include "games/snakes/view/parts.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

using SnakesSetup = SetupOf<snakes::Game>;

/// Twelve squares, with a ladder from 4 to 9.
snakes::Board little_board() {
    return {"little", 12, 4, {{4, 9}}};
}

void roll_times(Player& player, int times) {
    for (int roll = 0; roll < times; ++roll) {
        player.press(ui::Key::space);
        player.settle();
    }
}

Point token_place(Player& player, int token) {
    return player.pictures("token " + std::to_string(token) + " true").at(0).origin;
}

} // namespace

TEST_CASE("Dice that were tapped in do not tumble") {
    Player player(snakes_table({.aids = {.own_dice = true}}, {}, Speed::normal));
    for (const char* control : {"roll", "die-1-face-2", "die-2-face-3", "confirm"}) {
        player.click(control);
    }
    CHECK(player.reads("Player 1 rolled 2 + 3."));
}

TEST_CASE("The table says why a token is held or may pass the goal") {
    SnakesSetup setup{.rules = {.board = little_board(), .dice = {1, 6}}, .seats = plain_seats(1)};
    std::vector<Roll> rolls{{3}, {5}};
    std::string reason;
    SECTION("needs a six") {
        setup.rules.enter = snakes::Enter::six;
        reason = "It takes a six to set off.";
    }
    SECTION("overshoots") {
        setup.rules.finish = snakes::Finish::exact;
        reason = "Too far: the goal is 3 steps away.";
    }
    SECTION("passes") {
        setup.rules.finish = snakes::Finish::pass;
        reason = "Passing the goal is enough.";
    }
    SECTION("a third double") {
        setup.rules = {.third_roll = snakes::ThirdRoll::forfeit};
        rolls = {{1, 1}, {1, 1}, {1, 1}};
        reason = "stays put. A third double is one too many!";
    }
    SECTION("a third six") {
        setup.rules = {.start = 0, .again = snakes::Again::six, .third_roll = snakes::ThirdRoll::restart};
        rolls = {{6, 1}, {6, 2}, {6, 3}};
        reason = "back to the start. A third six is one too many!";
    }
    Player player(snakes_table(setup, rolls, Speed::fast));
    roll_times(player, static_cast<int>(rolls.size()));
    CHECK(player.reads(reason));
}

TEST_CASE("A bumped token waits for the mover, and then flies to the start") {
    Player player(snakes_table({.rules = {.bump = true}}, {{1, 4}, {2, 3}}, Speed::normal));
    roll_times(player, 1);
    const Point stood = token_place(player, 0);
    player.click("roll");
    player.wait(1.7);
    CHECK(token_place(player, 0) == stood);
    CHECK_FALSE(player.reads("bumped"));
    player.wait(0.7);
    CHECK(token_place(player, 0).x < stood.x);
    CHECK(player.reads("Player 1 is bumped to the start!"));
}

TEST_CASE("A choice is picked on the board, on the card or by key, even after a visit to the menu") {
    Player player(snakes_table({.rules = {.choose = true}}, {{3, 5}}));
    player.click("roll");
    player.click("menu");
    player.click("continue-snakes");
    CHECK(player.reads("3 steps"));
    CHECK(player.reads("up to 14"));
    SECTION("board") {
        player.click("square-4");
    }
    SECTION("card") {
        player.click("move-3");
    }
    SECTION("key") {
        player.type('4');
        player.type('3');
    }
    CHECK(player.traced("state", "squares") == "[14,1]");
}

TEST_CASE("A choice that overshoots is offered as staying, also to a child who counts") {
    Player player(
        snakes_table({.rules = {.board = little_board(), .finish = snakes::Finish::exact, .choose = true},
                      .seats = plain_seats(1),
                      .aids = {.count_yourself = GENERATE(false, true)}},
                     {{1, 2}, {2, 5}}));
    player.click("roll");
    player.click("square-4");
    player.click("roll");
    CHECK(player.control("move-7").label == "Stay");
    player.click("move-7");
    CHECK(player.reads("Player 1 chooses to stay."));
    CHECK(player.traced("state", "squares") == "[9]");
}

TEST_CASE("Continue takes up a move that was left uncounted, and then the computer's turn") {
    SnakesSetup setup{.aids = {.count_yourself = true}};
    setup.seats[1].brain = Brain::clever;
    Player player(snakes_table(setup, {{3, 5}, {1, 4}}, Speed::fast));
    roll_times(player, 1);
    player.wait(2);
    CHECK(player.traced("state", "squares") == "[31,1]");
    player.click("menu");
    player.click("continue-snakes");
    player.settle();
    CHECK(player.traced("state", "squares") == "[31,1]");
    player.click("square-9");
    player.settle();
    CHECK(player.traced("state", "squares") == "[31,6]");
    CHECK(player.control("roll").enabled);
}

TEST_CASE("The computer shows its roll for 600 ms, and nobody plays for it") {
    SnakesSetup setup{.rules = {.choose = GENERATE(false, true)}};
    setup.seats[0].brain = Brain::clever;
    setup.aids.count_yourself = true;
    Player player(snakes_table(setup, {{3, 5}}, Speed::normal));
    const Point start = token_place(player, 0);
    player.press(ui::Key::space);
    CHECK(player.count_traced("state") == 1);
    while (!player.reads("3 + 5 = 8")) {
        player.wait(ui::step_length);
    }
    player.type('3');
    player.press(ui::Key::enter);
    player.wait(0.6);
    CHECK(player.count_traced("state") == 2);
    CHECK(token_place(player, 0) == start);
    player.settle();
    CHECK(player.control("roll").label == "Roll, Player 2!");
}

TEST_CASE("Count it yourself waits for the right square, and counts along after a wrong one") {
    Player player(snakes_table({.rules = {.choose = GENERATE(false, true)}, .aids = {.count_yourself = true}},
                               {{3, 5}}, Speed::fast));
    const Point start = token_place(player, 0);
    roll_times(player, 2);
    CHECK(player.count_traced("state") == 2);
    CHECK_FALSE(player.reads("31"));
    CHECK_FALSE(player.offers("move-8"));
    player.click("square-31");
    CHECK_FALSE(player.reads("1 2 3"));
    player.settle();
    CHECK(player.reads("1 2 3 4 5 6 7 8"));
    CHECK(token_place(player, 0) == start);
    player.click("square-9");
    player.settle();
    CHECK(player.reads("climbs to 31!"));
}

TEST_CASE("A child may press each square on the way, and is helped only after a slip") {
    Player player(snakes_table({.aids = {.count_yourself = true}}, {{1, 3}, {1, 3}}));
    player.click("roll");
    for (const char* square : {"square-2", "square-3", "square-3", "square-4"}) {
        player.click(square);
        CHECK(player.reads("Where will you land?"));
    }
    CHECK(player.reads("1 2 3"));
    CHECK_FALSE(player.reads("1 2 3 4"));
    player.click("square-5");
    player.click("roll");
    CHECK_FALSE(player.reads("1 2 3"));
    player.click("square-2");
    player.click("square-4");
    CHECK(player.reads("Good try!"));
}

TEST_CASE("A bounce and a win are counted out by keyboard before they are shown") {
    Player player(snakes_table({.rules = {.board = little_board(), .dice = {1, 6}},
                                .seats = plain_seats(1),
                                .aids = {.count_yourself = true}},
                               {{3}, {5}, {2}}));
    for (const int squares_on : {3, 1, 2}) {
        player.press(ui::Key::enter);
        for (int step = 0; step < squares_on; ++step) {
            player.press(ui::Key::tab);
        }
        CHECK_FALSE(player.reads("wins"));
        player.press(ui::Key::enter);
    }
    CHECK(player.reads("Player 1 wins!"));
}

TEST_CASE("The longest name leaves room for the rest of a sentence") {
    SnakesSetup setup;
    setup.seats[0].name = std::string(Seat::longest_name, 'W');
    Player player(snakes_table(setup, {{3, 5}}), {800, 600});
    CHECK(player.reads("W…!"));
    player.click("roll");
    CHECK(player.reads("climbs to 31!"));
}

TEST_CASE("The board takes the width of an upright page and the height of a wide one") {
    const FakeRuler ruler;
    const auto places_on = [&](Size page) {
        return snakes::lay_out_board({page, ruler}, ui::text("Heading"), {686, 693}, {270, 190});
    };
    const snakes::BoardAndCard upright = places_on({390, 844});
    CHECK(upright.board.w > 370);
    CHECK(upright.card.y > upright.board.bottom());
    CHECK(upright.card.bottom() < 844);
    const snakes::BoardAndCard wide = places_on({844, 390});
    CHECK(wide.board.h > 370);
    CHECK(wide.card.x > wide.board.right());
}

} // namespace pegs::test
