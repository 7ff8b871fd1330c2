#include "games/snakes/view/board_view.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"

#include <set>

namespace pegs::test {
namespace {

/// Tokens on the board are the ones with a rim.
Point first_token(Player& player) {
    return player.pictures("token 0 true").at(0).origin;
}

} // namespace

TEST_CASE("Roll during a move does nothing and is not queued") {
    Player player(launch(snakes::info(), {{3, 5}, {1, 1}}, Speed::normal));
    const Point roll = player.control("roll").box.centre();
    player.click_at(roll);
    CHECK_FALSE(player.control("roll").enabled);
    player.wait(1);
    player.click_at(roll);
    player.press(ui::Key::space);
    player.press(ui::Key::enter);
    player.settle();
    CHECK(player.count_traced("state") == 2);
    CHECK(player.traced("state", "squares") == "[31,1]");
    CHECK(player.control("roll").label == "Roll, Player 2!");
}

TEST_CASE("The winning roll is named, and an Enter too many does not wipe it") {
    Launch alone = launch(snakes::info(), {{6, 6}, {5, 6}, {1, 3}, {6, 6}, {1, 3}});
    alone.setups.insert_or_assign(&snakes::info(), SetupOf<snakes::Game>{.seats = plain_seats(1)});
    alone.cup.seed = 77;
    Player player(alone);
    for (int press = 0; press < 6; ++press) {
        player.press(ui::Key::enter);
    }
    CHECK(player.reads("rolled 1 + 3 and moves to 100"));
    player.press(ui::Key::help);
    CHECK(player.reads("Seed: 77"));
    player.press(ui::Key::escape);
    player.wait(1);
    player.press(ui::Key::enter);
    CHECK(player.traced("state", "squares") == "[1]");
}

TEST_CASE("The words never run ahead of the picture") {
    Player player(launch(snakes::info(), {{3, 5}}, Speed::normal));
    player.click("roll");
    CHECK(player.reads("Player 1 is rolling"));
    player.wait(1.2);
    CHECK(player.reads("Player 1 rolled 3 + 5."));
    CHECK_FALSE(player.reads("31"));
    player.settle();
    CHECK(player.reads("climbs to 31!"));
    CHECK(player.reads("Square 31"));
}

TEST_CASE("A token travels without ever jumping across the screen") {
    // Up the ladder on 4, then down the snake on 17.
    Player player(launch(snakes::info(), {{1, 2}, {2, 3}, {1, 2}}, Speed::normal));
    for (int turn = 0; turn < 3; ++turn) {
        Point last = first_token(player);
        player.click("roll");
        while (player.stage().top().busy()) {
            player.wait(ui::step_length);
            const Point step = first_token(player) - last;
            REQUIRE(std::hypot(step.x, step.y) < 8);
            last = last + step;
        }
    }
    CHECK(player.traced("state", "squares") == "[7,6]");
}

TEST_CASE("A bounce walks up to the goal and back") {
    const snakes::Event event{.walk = snakes::walk({}, 98, 0, {5})};
    CHECK(snakes::plan_timeline(event, 100, 0, 1).path == std::vector{98, 99, 100, 99, 98, 97});
    CHECK(snakes::plan_timeline(event, 100, 7, 0).end() == 7);
}

TEST_CASE("A double says why the player rolls again") {
    Player player(launch(snakes::info(), {{2, 2}}));
    player.press(ui::Key::space);
    CHECK(player.reads("A double earns another roll!"));
    CHECK(player.control("roll").label == "Again, Player 1!");
}

TEST_CASE("Eight tokens on one square each have a place") {
    Player player(
        {.game = &snakes::info(), .setups = setups_of({SetupOf<snakes::Game>{.seats = plain_seats(8)}})});
    std::set<std::pair<double, double>> places;
    for (int token = 0; token < 8; ++token) {
        const Point foot = player.pictures("token " + std::to_string(token) + " true").at(0).origin;
        places.emplace(foot.x, foot.y);
    }
    CHECK(places.size() == 8);
}

TEST_CASE("The winner is celebrated, and the table stays") {
    Launch alone = launch(snakes::info(), {{6, 6}, {5, 6}, {1, 3}, {6, 6}, {1, 3}});
    alone.setups.insert_or_assign(&snakes::info(), SetupOf<snakes::Game>{.seats = plain_seats(1)});
    alone.speed = GENERATE(Speed::fast, Speed::instant);
    Player player(alone);
    for (int roll = 0; roll < 5; ++roll) {
        player.press(ui::Key::enter);
        player.settle();
    }
    CHECK(player.traced("state", "winners") == "[0]");
    CHECK(player.reads("Player 1 wins!"));
    CHECK_FALSE(player.offers("roll"));
    CHECK_FALSE(player.stage().top().busy());
    player.wait(1);
    CHECK(player.pictures("confetti").empty() == (alone.speed == Speed::instant));
    player.wait(5);
    CHECK_FALSE(player.stage().top().animated());

    player.click("restart");
    CHECK(player.traced("state", "squares") == "[1]");
}

TEST_CASE("Turning the device in the middle of a move loses nothing") {
    Player player(launch(snakes::info(), {{1, 2}, {2, 3}}, Speed::normal), {390, 844});
    player.click("roll");
    player.wait(1.2);
    REQUIRE(player.stage().top().busy());
    const std::string squares = player.traced("state", "squares");
    player.stage().resize({844, 390});
    player.send(ui::WindowChanged{});
    CHECK(player.stage().top().busy());
    player.settle();
    CHECK(player.traced("state", "squares") == squares);
    CHECK(player.reads("Player 1 rolled 1 + 2"));
    player.click("roll");
    CHECK(player.match<snakes::Game>().moves().size() == 2);
}

TEST_CASE("The board's numbers are 12 pixels high on a phone, and grow with the text as far as they fit") {
    const auto pixels = [](Size window, int text_size) {
        Player player(launch(snakes::info(), {}), window);
        player.settings().prefer(&store::Preferences::text_size, text_size);
        const ui::Picture board = player.pictures("board").at(0);
        return board.make().labels().at(0).font.size * board.scale;
    };
    CHECK(pixels({360, 640}, 100) >= 12);
    CHECK(pixels({844, 390}, 100) >= 12);
    CHECK(pixels({1280, 720}, 200) >= 1.8 * pixels({1280, 720}, 100));
    CHECK(pixels({360, 640}, 200) < 17);
}

} // namespace pegs::test
