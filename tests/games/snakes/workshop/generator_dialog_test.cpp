#include "games/snakes/workshop/dialogs.hpp"

#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {

TEST_CASE("The generator offers only the board of the latest wish, or else the nearest") {
    Player player({});
    std::optional<snakes::Board> used;
    snakes::open_generator(
        player.stage(), player.worker(),
        SetupOf<snakes::Game>{.rules = {.board = {"Small", 20, 5, {}}}, .seats = plain_seats(1)}, 0,
        [&used](snakes::Board board) { used = std::move(board); });
    player.finish_work();
    for (const std::string kind : {"ladders", "snakes"}) {
        while (player.control(kind + "-less").enabled) {
            player.click(kind + "-less");
        }
        player.click(kind + "-more");
    }
    player.click("snakes-more");
    CHECK_FALSE(player.control("use").enabled);
    while (player.control("minutes-more").enabled) {
        player.click("minutes-more");
    }
    player.finish_work();
    CHECK(player.reads("The nearest takes"));
    CHECK(player.control("use").label == "Use the nearest");
    player.click("use");
    REQUIRE(used);
    CHECK(used->squares() == 20);
    CHECK(used->jumps().size() == 3);
    CHECK(player.screen() == "menu");
}

TEST_CASE("The generator chooses a count until it is stepped, and again once it is given back") {
    Player player({});
    std::optional<snakes::Board> used;
    snakes::open_generator(
        player.stage(), player.worker(),
        SetupOf<snakes::Game>{.rules = {.board = {"Small", 30, 6, {}}}, .seats = plain_seats(2)}, 0,
        [&used](snakes::Board board) { used = std::move(board); });
    player.finish_work();
    player.click("snakes-less");
    for (int step = 0; step < 4; ++step) {
        player.click("minutes-more");
    }
    player.finish_work();
    CHECK(player.control("use").label == "Use the nearest");
    player.click("snakes-any");
    player.finish_work();
    CHECK(player.control("use").label == "Use this");
    player.click("use");
    REQUIRE(used);
    CHECK(used->snakes() > 2);
}

} // namespace pegs::test
