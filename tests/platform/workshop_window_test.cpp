#include "platform/running_game.hpp"

#include "store/data_folder.hpp"
#include "support/catch.hpp"

using namespace pegs;
using namespace pegs::test;

TEST_CASE("A board is drawn in the window, saved and played") {
    const TempDir data;
    RunningGame game({"--speed", "instant", "--rolls", "1+2", "--data-dir", data.path().string()});
    game.click("workshop");
    const Rect grid = game.box("board").inset(17);
    const Rect fourth_column = grid.column(3, 10);
    game.drag(fourth_column.row(9, 10).centre(), fourth_column.row(5, 10).centre());
    game.press({"ctrl+z", "ctrl+y"});
    game.click("save");
    game.click("name-done");
    REQUIRE(game.screen() == "workshop");
    const std::filesystem::directory_iterator saved(data.path() / "boards");
    CHECK(std::distance(begin(saved), end(saved)) == 1);

    game.click("play");
    REQUIRE(game.screen() == "snakes");
    game.click("roll");
    CHECK(game.state("squares") == "[44,1]");
}
