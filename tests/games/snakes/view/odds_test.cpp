#include "player/player.hpp"
#include "support/catch.hpp"
#include "table/parts.hpp"

namespace pegs::test {
namespace {

/// A coin and two ladders: a 2 wins at once and a 1 wins next turn, so the first of two wins 3 in 4.
SetupOf<snakes::Game> coin_race(int players) {
    return {.rules = {.board = {"coin", 9, 3, {{3, 9}, {4, 9}}},
                      .dice = {1, 2},
                      .finish = snakes::Finish::pass,
                      .again = snakes::Again::never},
            .seats = plain_seats(players)};
}

/// Three steps from the start is a ladder almost to the goal.
SetupOf<snakes::Game> ladder_choice(int players) {
    return {.rules = {.board = {"ladder", 30, 6, {{4, 29}}}, .finish = snakes::Finish::pass, .choose = true},
            .seats = plain_seats(players)};
}

} // namespace

TEST_CASE("Numbers glide on from wherever they have got to") {
    Glide glide;
    glide.head_for({0}, {0, 2});
    CHECK_FALSE(glide.running(0));
    glide.head_for({1}, {0, 2});
    glide.head_for({1}, {1, 2});
    CHECK(glide.at(1) == std::vector{0.5});
    glide.head_for({0}, {1, 2});
    CHECK(glide.at(2) == std::vector{0.25});
    CHECK(glide.at(3) == std::vector{0.0});
}

TEST_CASE("The win bars wait for the token, and then glide") {
    Player player(snakes_table(coin_race(2), {Roll{1}}, Speed::normal), {800, 600});
    CHECK_FALSE(player.reads("%"));
    player.finish_work();
    CHECK(player.reads("Chance to win"));
    player.click("roll");
    while (player.stage().top().busy()) {
        player.finish_work();
        REQUIRE(player.reads("75%"));
        player.wait(0.1);
    }
    player.finish_work();
    CHECK(player.reads("75%"));
    CHECK(player.stage().top().animated());
    player.wait(1);
    CHECK(player.reads("50%"));
    CHECK_FALSE(player.stage().top().animated());
}

TEST_CASE("The win bars wait for a child to count") {
    SetupOf<snakes::Game> setup = coin_race(2);
    setup.aids.count_yourself = true;
    Player player(snakes_table(setup, {Roll{1}}));
    player.click("odds");
    player.finish_work();
    player.click("roll");
    player.finish_work();
    CHECK(player.reads("75%"));
    player.click_each({"menu", "continue-snakes", "odds"});
    player.finish_work();
    CHECK(player.reads("75%"));
    player.click("square-2");
    player.finish_work();
    CHECK(player.reads("50%"));
}

TEST_CASE("A lone player sees the turns to go, and no advice without choices") {
    Player player(snakes_table(coin_race(1), {Roll{1}}));
    player.finish_work();
    CHECK(player.reads("Expected turns to go"));
    CHECK(player.reads("1.5"));
    player.click("roll");
    CHECK(player.reads("1.0"));
    CHECK_FALSE(player.offers("hint"));
    CHECK_FALSE(player.offers("coach"));
    player.click("roll");
    CHECK_FALSE(player.reads("Expected turns to go"));
}

TEST_CASE("The bars leave room to say whose turn it is") {
    for (const Size window : {Size{800, 600}, Size{1280, 720}, Size{1920, 1080}}) {
        Player player(snakes_table(coin_race(2), {Roll{1}}), window);
        player.finish_work();
        player.finish_work();
        CHECK(player.reads("75%"));
        CHECK(player.reads("Your turn"));
    }
}

TEST_CASE("With the odds off, the players' rows have no figures") {
    for (const int players : {1, 2}) {
        Player player(snakes_table(coin_race(players), {Roll{1}}));
        player.finish_work();
        player.settings().prefer(&store::Preferences::show_odds, false);
        for (const char* words : {"%", "1.5", "Chance", "Expected"}) {
            CHECK_FALSE(player.reads(words));
        }
    }
}

TEST_CASE("A hint keeps the table busy until it is shown, and lasts for one choice") {
    Player player(snakes_table(ladder_choice(2), {Roll{3, 5}}));
    CHECK_FALSE(player.control("hint").enabled);
    player.click("roll");
    player.type('h');
    CHECK(player.stage().top().busy());
    player.settle();
    CHECK(player.reads("Best move: 3 steps"));
    player.click("move-8");
    CHECK_FALSE(player.reads("Best move"));
}

TEST_CASE("The coach ranks the choices by the aim in force") {
    for (const int players : {1, 2, 3}) {
        Player player(snakes_table(ladder_choice(players), {Roll{3, 5}}));
        player.settings().prefer(&store::Preferences::show_odds, false);
        player.click("roll");
        CHECK_FALSE(player.reads("3 steps, up to 29"));
        player.click("coach");
        player.settle();
        CHECK(player.reads(players == 2 ? "Chance to win" : "Expected turns to go 3 steps, up to 29 2.0"));
        CHECK(player.reads("8 steps, to 9"));
        player.click("coach");
        CHECK_FALSE(player.reads("8 steps, to 9"));
    }
}

TEST_CASE("A finished race offers its review") {
    Player player(snakes_table(coin_race(2), {Roll{2}}));
    CHECK_FALSE(player.offers("review"));
    player.click("roll");
    player.settle();
    player.click("review");
    CHECK(player.screen() != "snakes");
}

TEST_CASE("A practice game is marked at the table, and the game after it is not") {
    Player player(snakes_table(coin_race(2), {Roll{2}}));
    CHECK_FALSE(player.reads("Practice game"));
    player.app().take_up(MatchOf<snakes::Game>(coin_race(2), DiceCup{1}).taken_back_to(0));
    CHECK(player.reads("Practice game"));
    player.click("restart");
    CHECK_FALSE(player.reads("Practice game"));
}

TEST_CASE("A computer whose solver is slow moves within a second by what is known, and says so") {
    SetupOf<snakes::Game> setup = ladder_choice(2);
    setup.seats[0].brain = Brain::perfect;
    Player player(snakes_table(setup, {Roll{3, 4}}));
    player.wait(0.5);
    CHECK(player.match<snakes::Game>().moves().size() == 1);
    player.wait(0.4);
    CHECK(player.match<snakes::Game>().game().squares() == std::vector{29, 1});
    CHECK(player.reads("Nova makes the best move known so far"));
}

} // namespace pegs::test
