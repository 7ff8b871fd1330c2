#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {

TEST_CASE("One die is offered only when it is allowed") {
    Player player(
        elimination_table({.rules = {.holes = 7, .one_die = elimination::OneDie::high}}, {{3, 4}, {5}}));
    CHECK_FALSE(player.offers("roll-one"));
    player.type('o');
    player.click("roll");
    player.type('7');
    CHECK(player.offers("roll-one"));
    player.type('o');
    CHECK(player.traced("state", "roll") == "[5]");
}

TEST_CASE("A loss for want of pegs says so") {
    Player player(elimination_table({.rules = {.most_pegs = 2}}, {{6, 6}}));
    player.click("roll");
    CHECK(player.reads("2 pegs left"));
    player.type('1');
    CHECK(player.reads("Making 11 would take more than the 1 peg left"));
}

TEST_CASE("A tie is told only once the dice rest") {
    Player player(
        elimination_table({.rules = {.holes = 4}, .seats = plain_seats(2)}, {{6, 6}, {6, 6}}, Speed::normal));
    player.click("roll");
    CHECK_FALSE(player.control("roll").enabled);
    CHECK(player.reads("Player 1 0 – Player 2 0 –"));
    player.settle();
    CHECK(player.reads("Player 1 10 "));
    CHECK(player.reads("Player 2 0 "));
    CHECK(player.reads("Next: Player 2"));
    player.click("roll");
    CHECK_FALSE(player.offers("play-again"));
    player.settle();
    CHECK(player.reads("It is a tie! Player 1 and Player 2"));
    CHECK(player.traced("state", "totals") == "[10,10]");
}

TEST_CASE("Coming back between two boards shows the finished one") {
    Player player(elimination_table({.rules = {.holes = 4}, .seats = plain_seats(2)}, {{6, 6}}));
    player.click("roll");
    player.click("menu");
    player.click("continue-elimination");
    CHECK(player.reads("No way to make 12"));
    CHECK(player.reads("Next: Player 2"));
}

TEST_CASE("The scoresheet pages back to the first round") {
    Player player(elimination_table({.rules = {.holes = 4, .rounds = 20}}, std::vector<Roll>(20, {6, 6})));
    for (int round = 0; round < 20; ++round) {
        player.press(ui::Key::space);
    }
    CHECK(player.reads("Total for 20 rounds 200"));
    player.click("scoresheet");
    CHECK_FALSE(player.reads("Total Round 1 Round 2"));
    CHECK(player.reads("Round 19 Round 20"));
    while (player.control("earlier").enabled) {
        player.click("earlier");
    }
    CHECK(player.reads("Total Round 1 Round 2"));
    while (player.control("later").enabled) {
        player.click("later");
    }
    CHECK(player.reads("Round 19 Round 20"));
}

TEST_CASE("The scoresheet marks a computer's seat by its robot") {
    const auto count_marks = [](Brain second, int rounds, Size window) {
        std::vector<Seat> seats = plain_seats(2);
        seats[1].brain = second;
        Player player(elimination_table({.rules = {.rounds = rounds}, .seats = seats}, {}), window);
        return player.pictures("token 1 false 2").size();
    };
    for (const Size window : {Size{800, 600}, usual_window}) {
        for (const int rounds : {1, 5}) {
            CAPTURE(window.w, rounds);
            CHECK(count_marks(Brain::clever, rounds, window) == 1);
            CHECK(count_marks(Brain::human, rounds, window) == 0);
        }
    }
}

TEST_CASE("The computer shows its roll for 600 ms, and nobody moves for it") {
    Player player(elimination_table({.seats = {{.brain = Brain::clever}}}, {{3, 4}}, Speed::normal));
    player.click("roll");
    CHECK(player.traced("state", "roll") == "[]");
    for (int step = 0; step < 600 && !player.reads("3 + 4 = 7"); ++step) {
        player.wait(ui::step_length);
    }
    player.type('7');
    player.click("hole-3");
    player.wait(0.6);
    CHECK(player.traced("state", "remaining") == "7");
    CHECK(player.reads("Bolt needs 7"));
    player.wait(0.3);
    CHECK(player.traced("state", "pegging") != "[]");
}

TEST_CASE("A player who counts is told neither the total nor which holes fit") {
    Player player(elimination_table({.aids = {.count_yourself = true}}, {{5, 6}}));
    player.click("roll");
    CHECK_FALSE(player.reads("11"));
    player.type('4');
    CHECK(player.control("hole-9").enabled);
    player.click("hole-9");
    CHECK(player.reads("9 is too big. Count"));
    CHECK_FALSE(player.reads("to go"));
}

TEST_CASE("The scoresheet ranks the players, and those who have yet to play come last") {
    Player player(
        elimination_table({.rules = {.holes = 4}, .seats = plain_seats(3)}, {{6, 6}, {1, 3}, {6, 6}}));
    player.click_each({"roll", "roll", "hole-4", "roll", "scoresheet"});
    CHECK(player.reads("Total 1 Player 2 6 2 Player 1 10 Player 3 0"));
}

} // namespace pegs::test
