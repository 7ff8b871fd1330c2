#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

/// With a coin, every second square is a snake to the start: each one doubles the length of a game.
SetupOf<snakes::Game> gauntlet(int snake_count) {
    std::vector<snakes::Jump> jumps(to_size(snake_count));
    for (int snake = 0; snake < snake_count; ++snake) {
        nth(jumps, snake) = {3 + 2 * snake, 1};
    }
    return {.rules = {.board = {"gauntlet", 50, 10, jumps},
                      .dice = {1, 2},
                      .finish = snakes::Finish::pass,
                      .again = snakes::Again::never},
            .seats = plain_seats(1)};
}

} // namespace

TEST_CASE("The expected length is never that of an earlier setup") {
    Player player({});
    player.settings().choose(gauntlet(0));
    player.click("setup-snakes");
    player.finish_work();
    CHECK(player.reads("About 4 minutes About 33 rounds"));
    player.click("add-player");
    CHECK_FALSE(player.reads("About"));
    player.finish_work();
    CHECK(player.reads("About 8 minutes"));
}

TEST_CASE("A very long game is warned of, and so is one that is too long to finish") {
    for (const int snake_count : {9, 20}) {
        Player player({});
        player.settings().choose(gauntlet(snake_count));
        player.click("setup-snakes");
        player.finish_work();
        CHECK(player.reads(snake_count == 9 ? "Very long" : "Too long to finish"));
    }
}

TEST_CASE("Elimination forecasts a win for one board, and a score for several, under the same preset") {
    Player player({});
    player.click("setup-elimination");
    player.click("tab-rules");
    player.finish_work();
    CHECK(player.reads("About 1 minute Chance to win: "));
    player.settings().choose(SetupOf<elimination::Game>{.rules = {.rounds = 3}});
    player.finish_work();
    CHECK(player.reads("About 3 minutes Expected score: "));
    CHECK_FALSE(player.reads("Your own house rules"));
    player.click("preset-big-box");
    CHECK(player.chosen<elimination::Game>().rules.rounds == 3);
}

TEST_CASE("Extras switches the odds, and Guard for Elimination alone") {
    Player player({});
    player.click("setup-elimination");
    player.click("tab-aids");
    CHECK_FALSE(player.chosen<elimination::Game>().aids.guard);
    player.click("guard");
    CHECK(player.chosen<elimination::Game>().aids.guard);
    player.click("show-odds");
    CHECK_FALSE(player.settings().preferences().show_odds);
    player.click("menu");
    player.click("setup-snakes");
    player.click("tab-aids");
    CHECK_FALSE(player.offers("guard"));
}

TEST_CASE("The wheel scrolls the rules, and stops at the first") {
    Player player({});
    player.click_each({"setup-snakes", "tab-rules"});
    const double top = player.control("preset-classic").box.y;
    player.send(ui::WheelTurned{-1});
    CHECK(player.control("preset-classic").box.y == top);
    CHECK_FALSE(player.control("choose").in_view());
    player.send(ui::WheelTurned{30});
    CHECK(player.control("choose").in_view());
}

TEST_CASE("Help names the key for one die only where the rules allow it") {
    for (const auto one_die : {elimination::OneDie::never, elimination::OneDie::high}) {
        Player player({});
        player.settings().choose(SetupOf<elimination::Game>{.rules = {.one_die = one_die}});
        player.click("setup-elimination");
        player.click("help");
        CHECK(player.reads("Hint, or H,"));
        CHECK(player.reads("O rolls one die") == (one_die == elimination::OneDie::high));
    }
}

TEST_CASE("The expected length has the time that people take to count") {
    Player player({});
    SetupOf<snakes::Game> setup = gauntlet(0);
    setup.seats = plain_seats(2);
    setup.aids.count_yourself = true;
    player.settings().choose(setup);
    player.click("setup-snakes");
    player.finish_work();
    CHECK(player.reads("About 19 minutes"));
    player.click("brain-2");
    CHECK(player.reads("About 14 minutes"));
}

} // namespace pegs::test
