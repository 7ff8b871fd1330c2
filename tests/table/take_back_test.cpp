#include "player/player.hpp"
#include "store/save/kept_games.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

std::size_t games_finished(const Player& player) {
    return history_in(player.data() / "history").list().finish().games.size();
}

bool left_nothing_behind(const Player& player) {
    return store::KeptGames(data_folder(player.data())).list_unfinished({}).empty();
}

} // namespace

TEST_CASE("In the classic game a peg stays in") {
    Player player(elimination_table({}, {{3, 4}}));
    player.click_each({"roll", "hole-1", "hole-1"});
    player.press(ui::Key::undo);
    CHECK(player.traced("state", "pegging") == "[1]");
    CHECK_FALSE(player.offers("undo"));
}

TEST_CASE("With Take back any of this roll's pegs comes out, until the next roll") {
    Player player(elimination_table({.aids = {.take_back = true}}, {{3, 4}, {1, 2}}));
    player.click("roll");
    CHECK_FALSE(player.control("undo").enabled);
    player.click_each({"hole-1", "hole-2", "hole-4", "hole-1"});
    CHECK(player.traced("state", "pegging") == "[2,4]");
    player.click_each({"undo", "hole-5", "roll", "hole-5"});
    CHECK(player.traced("state", "open") == "[1,3,4,6,7,8,9,10]");
    CHECK_FALSE(player.control("undo").enabled);
    CHECK_FALSE(player.match<elimination::Game>().practice());
    CHECK(left_nothing_behind(player));
}

TEST_CASE("A fatal peg comes out too, and its loss leaves the history") {
    Player player(elimination_table({.aids = {.take_back = true}}, {{1, 1}, {1, 1}}));
    player.click_each({"roll", "hole-1"});
    CHECK(player.traced("state", "status") == "\"lost\"");
    CHECK(games_finished(player) == 1);
    player.click("undo");
    CHECK(player.traced("state", "status") == "\"peg\"");
    CHECK(games_finished(player) == 0);
    player.click_each({"hole-2", "roll"});
    CHECK(games_finished(player) == 1);
    CHECK(left_nothing_behind(player));
}

TEST_CASE("A game that was brought back and then took another way is not listed twice") {
    Player player(elimination_table({.aids = {.take_back = true}}, {{1, 2}}));
    player.click_each({"roll", "hole-1", "restart", "menu", "history"});
    player.settle();
    player.click_each({"unfinished-1", "undo", "hole-3"});
    CHECK(left_nothing_behind(player));
}

TEST_CASE("A computer leaves time to take a move back") {
    Player player(snakes_table({{.choose = true}, {{.aids = {.take_back = true}}, {"", 1, Brain::easy}}},
                               {{1, 4}}, Speed::normal));
    player.click("roll");
    player.settle();
    player.click("move-1");
    player.wait(4);
    player.click("undo");
    CHECK(player.traced("state", "choices") == "[5,4,1]");
}

TEST_CASE("Take back is one person's aid, and not the table's") {
    Player player(
        elimination_table({.seats = {{}, {"", 1, Brain::human, {.take_back = true}}}}, {{1, 1}, {1, 1}}));
    player.click_each({"roll", "hole-1"});
    CHECK_FALSE(player.control("undo").enabled);
    player.click_each({"roll", "hole-1", "undo"});
    CHECK(player.traced("state", "totals") == "[55,0]");
}

TEST_CASE("A mistyped roll is taken back with all that followed it, even after the game has ended") {
    Player player(
        snakes_table({{.board = {"Short", 20, 5, {{5, 20}}}}, {{}, {"", 1, Brain::easy}}, {.own_dice = true}},
                     {{1, 1}, {2, 3}}));
    player.click_each({"roll", "die-1-face-1", "die-2-face-2", "confirm"});
    player.settle();
    CHECK(player.traced("state", "squares") == "[4,6]");
    player.click("undo");
    CHECK(player.traced("state", "squares") == "[1,1]");
    player.click_each({"roll", "die-1-face-1", "die-2-face-3", "confirm"});
    CHECK(games_finished(player) == 1);
    player.press(ui::Key::undo);
    CHECK(player.traced("state", "winners") == "[]");
    CHECK(games_finished(player) == 0);
    CHECK(left_nothing_behind(player));
}

} // namespace pegs::test
