#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

/// From the start, a 4 goes straight home.
SetupOf<snakes::Game> short_race(Seats seats = plain_seats(2)) {
    return {{.board = {"Short", 20, 5, {{5, 20}}}}, std::move(seats)};
}

Launch from_menu(const Setup& setup, std::vector<Roll> rolls) {
    return {.setups = setups_of({setup}), .cup = {1, std::move(rolls)}, .speed = Speed::instant};
}

std::vector<store::Summary> history_of(const Player& player) {
    return history_in(player.data() / "history").list().finish().games;
}

} // namespace

TEST_CASE("A win is shown on the board, with no Roll and nobody's chances") {
    Player player(snakes_table(short_race(), {{1, 3}}, Speed::normal));
    player.finish_work();
    const Point roll = player.control("roll").box.centre();
    player.click("roll");
    player.settle();
    player.finish_work();
    player.wait(1.5);
    CHECK(player.reads("Player 1 wins!"));
    CHECK_FALSE(player.reads("%"));
    CHECK_FALSE(player.offers("roll"));
    CHECK_FALSE(player.pictures("confetti").empty());
    CHECK(player.pictures("rays").at(0).origin.x < player.control("play-on").box.x);
    player.click_at(roll);
    CHECK(player.offers("play-on"));
}

TEST_CASE("Play on gets everybody home and on to a podium, and the history has the game once") {
    Player player(snakes_table(short_race(plain_seats(3)), {{1, 2}, {1, 3}, {1, 3}, {4, 5}, {3, 4}}));
    player.click_each({"roll", "roll"});
    CHECK(player.traced("state", "places") == "[1]");
    player.click_each({"play-on", "roll"});
    CHECK(player.traced("state", "places") == "[1,2]");
    CHECK(player.traced("state", "winners") == "[1]");
    CHECK(history_of(player).size() == 1);

    // It goes on in another run.
    Player later({.speed = Speed::instant}, usual_window, player.data());
    later.click_each({"continue-snakes", "roll", "roll"});
    CHECK(later.traced("state", "places") == "[1,2,0]");
    CHECK(later.reads("Everyone is home!"));
    CHECK_FALSE(later.offers("play-on"));
    const std::vector<store::Summary> games = history_of(later);
    REQUIRE(games.size() == 1);
    CHECK(games[0].rounds == 1);
    CHECK(games[0].seats[0].totals[7] == 1);
    later.click("play-again");
    CHECK_FALSE(later.match<snakes::Game>().game().rules().places);
}

TEST_CASE("Enter plays on while a person is still out, and History can do so later") {
    Player player(snakes_table(short_race(), {{1, 3}, {1, 3}}));
    player.click("roll");
    if (GENERATE(false, true)) {
        player.wait(1);
        player.press(ui::Key::enter);
    } else {
        player.click_each({"menu", "history"});
        player.settle();
        player.click_each({"game-1", "play-on"});
    }
    player.click("roll");
    CHECK(player.traced("state", "places") == "[0,1]");
    CHECK(history_of(player).size() == 1);
}

TEST_CASE("Each who comes home has a moment, which a computer waits for") {
    SetupOf<snakes::Game> setup = short_race({{}, {"", 1, Brain::easy}});
    setup.rules.places = true;
    Player player(snakes_table(setup, {{1, 3}, {1, 2}}, Speed::normal));
    player.click("roll");
    player.wait(5);
    CHECK_FALSE(player.pictures("veil").empty());
    CHECK(player.match<snakes::Game>().moves().size() == 1);
    player.wait(2);
    CHECK(player.pictures("veil").empty());
    CHECK(player.match<snakes::Game>().moves().size() == 2);
}

TEST_CASE("Play again lets the next player start in a game from the menu, and keeps the tally") {
    Player player(from_menu(short_race(), {{1, 3}, {1, 2}, {1, 3}, {1, 3}}));
    player.click_each({"play-snakes", "roll", "play-again"});
    CHECK(player.traced("state", "to_move") == "1");
    player.click_each({"roll", "restart", "confirm"});
    CHECK(player.traced("state", "to_move") == "1");
    player.click_each({"roll", "play-again"});
    CHECK(player.traced("state", "to_move") == "0");
    player.click("roll");
    CHECK(tally_of(player.match<snakes::Game>()) == std::vector{2, 1});
    CHECK(std::ranges::count(player.page().readings(), "Player 1: 2", &ui::Reading::text) == 1);
    player.click_each({"menu", "play-snakes"});
    CHECK(tally_of(player.match<snakes::Game>()) == std::vector{2, 1});
}

TEST_CASE("In a game begun by flags, seat 0 always starts") {
    Player player(snakes_table(short_race(), {{1, 3}, {1, 3}}));
    for (const char* id : {"play-again", "restart"}) {
        player.click_each({"roll", id});
        CHECK(player.traced("state", "to_move") == "0");
    }
    CHECK(tally_of(player.match<snakes::Game>()) == std::vector{2, 0});
}

TEST_CASE("A computer that beats a person is gracious, and gets no party") {
    const Seats seats{{}, {"", 1, Brain::easy}};
    Player player(
        GENERATE_COPY(snakes_table(short_race(seats), {{1, 2}, {1, 3}}, Speed::fast),
                      elimination_table({{.holes = 4}, seats}, {{6, 6}, {1, 1}, {6, 6}}, Speed::fast)));
    player.click("roll");
    player.settle();
    player.wait(1.5);
    CHECK(player.traced("state", "winners") == "[1]");
    CHECK(player.reads("Good game!"));
    CHECK(player.reads("Pip was lucky"));
    CHECK(player.pictures("confetti").empty());
    CHECK(player.pictures("rays").empty());
}

} // namespace pegs::test
