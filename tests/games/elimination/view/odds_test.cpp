#include "engine/words/words.hpp"
#include "games/elimination/info/info.hpp"
#include "player/player.hpp"
#include "rules/elimination/pegboard.hpp"
#include "support/catch.hpp"

namespace pegs::test {

TEST_CASE("Guard declines just the pegs that lose the board") {
    const elimination::Rules rules{.holes = 6, .most_pegs = 2};
    for (unsigned bits = 1; bits < 64; ++bits) {
        for (int face = 1; face <= 6; ++face) {
            elimination::Pegboard board(rules, elimination::Holes::from_bits(bits));
            board.apply(Roll{face, 3});
            for (int hole = 0; hole <= 7; ++hole) {
                elimination::Pegboard after = board;
                const bool legal = !board.check(Pick{hole});
                if (legal) {
                    after.apply(Pick{hole});
                }
                REQUIRE(elimination::guard_declines(board, hole) ==
                        (legal && after.status() == elimination::Status::lost));
            }
        }
    }
}

TEST_CASE("Guard is off in the classic game, and kind when it is on") {
    SetupOf<elimination::Game> setup;
    setup.aids.guard = GENERATE(false, true);
    Player player(elimination_table(setup, {{2, 2}}));
    player.click("roll");
    player.click("hole-2");
    CHECK(player.reads("Good try! 2 would leave you stuck.") == setup.aids.guard);
    CHECK(player.traced("state", "status") == (setup.aids.guard ? "\"peg\"" : "\"lost\""));
    CHECK(player.offers("review") != setup.aids.guard);
}

TEST_CASE("A hint waits for no solver, follows the pegs and ends with the roll") {
    Player player(elimination_table({.rules = {.holes = 4}}, {{3, 3}, {1, 3}}));
    CHECK_FALSE(player.control("hint").enabled);
    player.click("roll");
    player.click("hint");
    player.finish_work();
    CHECK(player.traced("hint", "pegs") == "[2,4]"); // Both ways win 1 in 12, and this one scores less.
    player.type('2');
    CHECK(player.reads("Best move: 4"));
    player.type('4');
    player.click("roll");
    CHECK_FALSE(player.reads("Best move"));
    player.type('h');
    CHECK(player.reads("Best move: 1+3"));
}

TEST_CASE("A hint chooses the dice") {
    Player player(elimination_table({.rules = {.holes = 4, .one_die = elimination::OneDie::high}}, {{4, 5}}));
    player.click("roll");
    for (const char key : {'2', '3', '4', 'h'}) {
        player.type(key);
    }
    player.finish_work();
    CHECK(player.traced("hint", "dice") == "1");
    player.click("coach");
    CHECK(player.reads("1 die 17% 2 dice 0%"));
}

TEST_CASE("The coach lists every way, and closes for a player who counts") {
    SetupOf<elimination::Game> setup{.rules = {.holes = 12}, .seats = plain_seats(GENERATE(1, 8))};
    setup.aids.count_yourself = true;
    Player player(elimination_table(setup, {{6, 6}, {2, 3}}), {800, 600});
    player.click("roll");
    player.finish_work();
    CHECK_FALSE(player.reads("Ways to make"));
    player.click("coach");
    for (const elimination::Holes way : elimination::ways_to_make(12, elimination::Holes::up_to(12))) {
        CHECK(player.reads(' ' + elimination::pegs_added(way) + ' '));
    }
    player.click("hole-12");
    player.click("roll");
    CHECK_FALSE(player.reads("Ways to make"));
}

TEST_CASE("The coach still ranks a roll once it is pegged") {
    Player player(elimination_table({.rules = {.holes = 9}, .seats = plain_seats(2)}, {{6, 3}, {1, 2}}));
    CHECK_FALSE(player.control("coach").enabled);
    for (const char* control : {"roll", "hole-4", "hole-5", "coach"}) {
        player.click(control);
    }
    player.finish_work();
    CHECK_FALSE(player.control("hint").enabled);
    CHECK(player.reads("Ways to make 9"));
    CHECK(player.reads(" 4+5 "));
    CHECK(player.reads(" 1+3+5 "));
    player.click("roll");
    CHECK(player.reads("Ways to make 3"));
}

TEST_CASE("The chance to clear the board waits for the dice, goes at the end, and can be switched off") {
    Player player(elimination_table({.rules = {.holes = 4}}, {{6, 6}}, Speed::normal));
    CHECK_FALSE(player.reads("%"));
    player.finish_work();
    const elimination::Rules rules{.holes = 4};
    const std::string at_first = words::percent(elimination::odds::EliminationOdds::solve(rules, 1)
                                                    .finish()
                                                    .outlook(elimination::Pegboard(rules))
                                                    .win.value());
    player.click("roll");
    while (player.stage().top().busy()) {
        player.finish_work();
        REQUIRE(player.reads("Chance to win " + at_first));
        player.wait(0.1);
    }
    player.finish_work();
    player.wait(1);
    CHECK(player.reads("You rolled 12, and"));
    CHECK_FALSE(player.reads("%"));
    player.click("play-again");
    player.finish_work();
    player.wait(1);
    CHECK(player.reads("Chance to win " + at_first));
    player.settings().prefer(&store::Preferences::show_odds, false);
    CHECK_FALSE(player.reads("%"));
}

TEST_CASE("Several players each have a chance, and several rounds an expected total") {
    Player pair(elimination_table({.rules = {.holes = 4}, .seats = plain_seats(2)}, {{6, 6}, {6, 6}}));
    Player lone(elimination_table({.rules = {.holes = 4, .rounds = 2}}, {{6, 6}, {6, 6}}));
    for (Player* player : {&pair, &lone}) {
        player->click("roll");
        player->finish_work();
        CHECK(player->reads("Chance to win or tie") == (player == &pair));
        CHECK(player->reads("Player 2 0 100%") == (player == &pair));
        player->click("roll");
        player->finish_work();
        CHECK(player->offers("review"));
    }
    CHECK(pair.reads("Player 1 10 1 Player 2 10"));
    CHECK_FALSE(pair.reads("%"));
    CHECK(lone.reads("Expected total 20.0"));
    CHECK(words::amount(4.5e9) == "4.5B");
}

TEST_CASE("Simulated chances say so in words") {
    Player player(
        elimination_table({.rules = {.holes = 9, .scoring = elimination::Scoring::digits, .rounds = 30},
                           .seats = plain_seats(2)},
                          {}));
    player.finish_work();
    player.page();
    player.finish_work();
    CHECK(player.reads("Chance to win or tie (simulated)"));
}

TEST_CASE("Hint and Coach help to choose the dice for a fresh board, clear of the tray") {
    Player player(elimination_table(
        {.rules = {.holes = 4, .one_die = elimination::OneDie::high}, .seats = plain_seats(2)}, {{6, 6}}));
    player.click("roll");
    player.finish_work();
    CHECK(player.reads("No way to make 12"));
    CHECK(player.control("hint").box.x > player.control("roll").box.right());
    player.click("coach");
    CHECK(player.reads("Coach Expected score"));
}

TEST_CASE("With larger text and four players, the coach's list is whole and nothing shows under it") {
    Player player(elimination_table({.seats = plain_seats(4)}, {{6, 6}}), {800, 600});
    player.settings().prefer(&store::Preferences::text_size, 120);
    player.click_each({"roll", "coach"});
    player.finish_work();
    CHECK(player.reads("Ways to make 12"));
    CHECK(player.page().scrollers().empty());
}

} // namespace pegs::test
