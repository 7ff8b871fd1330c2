#include "engine/words/words.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace pegs::test {
namespace {

/// Rolls 4 and pegs 2, which leaves the other 2 impossible.
MatchOf<elimination::Game> thrown_away_board() {
    MatchOf<elimination::Game> match({}, {1, {{2, 2}}});
    match.play(Roll{2, 2});
    match.play(Pick{2});
    return match;
}

snakes::Rules short_race(bool bump) {
    return {.board = {"Short", 12, 4, {{3, 7}}}, .bump = bump};
}

} // namespace

TEST_CASE("The review opens before its sums are done, and Back returns") {
    Player player(launch(elimination::info(), {}));
    const std::string table = player.screen();
    player.app().open_review(thrown_away_board(), nullptr);
    player.send(ui::Woken{});
    CHECK(player.screen() == "review");
    CHECK(player.reads("Looking back over the game"));
    player.click("back");
    player.finish_work();
    CHECK(player.screen() == table);
}

TEST_CASE("The trace is not idle until the review is on screen") {
    Player player(launch(elimination::info(), {}));
    player.app().open_review(thrown_away_board(), nullptr);
    player.send(ui::Woken{});
    player.wait(5);
    CHECK_FALSE(player.stage().settled());
    player.finish_work();
    CHECK(player.stage().settled() == player.offers("tab-choices"));
    player.settle();
    CHECK(player.stage().settled());
    CHECK(player.offers("tab-choices"));
}

TEST_CASE("The review names the better choice, and goes back to try it") {
    Player player(launch(snakes::info(), {}));
    player.app().open_review(thrown_away_board(), nullptr);
    player.finish_work();
    player.settle();
    player.click("tab-choices");
    CHECK(player.reads("Pegged 2, and could not finish the 4"));
    CHECK(player.reads("Next time, try pegging 4."));
    player.click("again-1");
    CHECK(player.offers("hole-4"));
    player.click("hole-4");
    player.settle();
    CHECK(player.control("roll").enabled);
}

TEST_CASE("The chart of a game that was played on ends at the win") {
    snakes::Rules rules = short_race(false);
    const Match won = played_out<snakes::Game>(rules, 4, 3);
    rules.places = true;
    const Match all_home = played_out<snakes::Game>(rules, 4, 3);
    REQUIRE(all_home.moves().size() > won.moves().size());
    const Moment last = review(all_home).finish().moments.back();
    CHECK(last.moves == won.moves().size());
    CHECK(nth(last.chances.by_seat, won.game().winners().front()) == 1);
}

TEST_CASE("The review writes gains and losses as players count them") {
    CHECK(words::measure_change(-0.047, Aim::win) == "−4.7%");
    CHECK(words::measure_change(-1.25, Aim::fewest_turns) == "+1.3");
    CHECK(words::measure_change(0, Aim::lowest_score) == "0");
    CHECK(words::measure(-1210.4, Aim::lowest_score) == "1210");
    CHECK(words::measure(-123456789101112.0, Aim::lowest_score) == "123.5T");
}

TEST_CASE("An account adds up as it is written") {
    const Account account{.start = 0.54886, .luck = 0.52677, .cost = 0.07563, .result = 1};
    CHECK(words::measure(account.start, Aim::win) == "54.9%");
    CHECK(words::measure_luck(account, Aim::win) == "+52.7%");
    CHECK(words::measure_luck({.start = -16.64, .luck = 7.68, .cost = 1.04, .result = -10},
                              Aim::lowest_score) == "−7.6");
}

TEST_CASE("Only a person's choice can be tried again, and only several rounds are numbered") {
    const Brain brain = GENERATE(Brain::human, Brain::easy);
    const int rounds = GENERATE(1, 2);
    MatchOf<elimination::Game> match({.rules = {.rounds = rounds}, .seats = {{.brain = brain}}},
                                     {1, {{2, 2}, {2, 2}}});
    for (int round = 0; round < rounds; ++round) {
        match.play(Roll{2, 2});
        match.play(Pick{2});
    }
    Player player(launch(snakes::info(), {}));
    player.app().open_review(match, nullptr);
    player.finish_work();
    player.settle();
    player.click("tab-choices");
    CHECK(player.offers("again-1") == (brain == Brain::human));
    CHECK(player.reads("Round 1, with") == (rounds > 1));
}

TEST_CASE("A game that is not on the table is charted, and labelled if simulated") {
    const bool simulated = GENERATE(false, true);
    Player player(launch(snakes::info(), {}));
    player.app().session(snakes::info()).solver();
    player.finish_work();
    const auto tables_solver = player.app().session(snakes::info()).solver();
    REQUIRE(tables_solver != nullptr);
    player.app().open_review(played_out<snakes::Game>(short_race(simulated), 3, 1), nullptr);
    player.finish_work();
    player.settle();
    CHECK(player.pictures("chart").size() == 1);
    CHECK(player.reads("Winner"));
    CHECK(player.reads("simulated") == simulated);
    CHECK_FALSE(player.offers("tab-choices"));
    CHECK(player.app().session(snakes::info()).solver() == tables_solver);
}

} // namespace pegs::test
