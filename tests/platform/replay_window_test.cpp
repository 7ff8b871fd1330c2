#include "platform/running_game.hpp"

#include "support/catch.hpp"

using namespace pegs;
using namespace pegs::test;

TEST_CASE("A game won in the window is watched again from History, by mouse and by keys") {
    constexpr Colour pegged_for_good{0x0C8F62};
    const TempDir data;
    RunningGame game({"elimination", "--speed", "instant", "--rolls", "6+6,6+6,6+6,6+6,3+4", "--data-dir",
                      data.path().string()});
    game.press(
        {"space", "0", "2", "space", "9", "3", "space", "8", "4", "space", "7", "5", "space", "6", "1"});
    REQUIRE(game.state("status") == "\"won\"");
    game.click("menu");
    game.click("history");
    game.click("game-1");
    REQUIRE(game.screen() == "replay");
    const auto pegged = [&](const std::string& hole) {
        return game.screenshot().share(game.box(hole), pegged_for_good) > 0.1;
    };
    CHECK_FALSE(pegged("hole-10"));
    game.click("scrubber");
    CHECK(pegged("hole-10"));
    CHECK_FALSE(pegged("hole-7"));
    game.press({"End"});
    CHECK(pegged("hole-7"));
    game.press({"Escape"});
    CHECK(game.screen() == "history");
}
