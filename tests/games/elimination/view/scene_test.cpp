#include "games/elimination/view/layout.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

/// A space rolls, and a digit pegs.
void type_moves(Player& player, std::string_view keys) {
    for (const char key : keys) {
        if (key == ' ') {
            player.press(ui::Key::space);
        } else {
            player.type(key);
        }
    }
}

/// How many of the holes show a peg of a colour.
std::ptrdiff_t pegs_in_holes(Player& player, const std::string& colour) {
    const double y = player.control("hole-1").box.centre().y;
    return std::ranges::count_if(player.pictures(colour + " peg"),
                                 [y](const ui::Picture& peg) { return peg.origin.y == y; });
}

} // namespace

TEST_CASE("The hole under a point is the one whose circle holds it") {
    const elimination::HoleRow row{.left = 50, .pitch = 100, .y = 200, .radius = 40, .count = 10};
    CHECK(elimination::hole_at(row, {100, 200}) == 1);
    CHECK(elimination::hole_at(row, {1040, 200}) == 10);
    CHECK_FALSE(elimination::hole_at(row, {135, 235})); // In the box, but not the circle.
    CHECK_FALSE(elimination::hole_at(row, {0, 200}));   // Where a hole 0 would be.
    CHECK_FALSE(elimination::hole_at(row, {1100, 200}));

    Random random(4);
    for (int trial = 0; trial < 5000; ++trial) {
        const Point point{random.real(-100, 1200), random.real(140, 260)};
        std::optional<int> expected;
        for (int hole = 1; hole <= 10; ++hole) {
            if (std::hypot(point.x - 100 * hole, point.y - 200) <= 40) {
                expected = hole;
            }
        }
        REQUIRE(elimination::hole_at(row, point) == expected);
    }
}

TEST_CASE("Every ignored click says why, and changes nothing") {
    Player player(launch(elimination::info(), {{3, 4}}));
    player.click("hole-3");
    CHECK(player.traced("ignored", "why") == R"("no-roll")");
    CHECK(player.reads("Roll the dice first."));

    type_moves(player, " 12");
    player.click_at(player.control("hole-3").box.corner() + Point{2, 2});
    CHECK(player.traced("ignored", "why") == R"("outside")");
    player.click("hole-2");
    CHECK(player.traced("ignored", "why") == R"("pegged")");
    player.click("hole-5");
    CHECK(player.traced("ignored", "why") == R"("too-big")");
    CHECK(player.reads("5 is too big: only 4 to go."));
    player.click("hole-5");

    CHECK(player.count_traced("ignored") == 5);
    CHECK(player.count_traced("state") == 4);
}

TEST_CASE("Pegs are yellow until the next roll, and then green") {
    Player player(launch(elimination::info(), {{6, 6}, {2, 3}}));
    type_moves(player, " 24");
    CHECK(player.reads("6 to go"));
    CHECK(player.reads("6 so far"));
    CHECK_FALSE(player.control("roll").enabled);
    player.click("hole-6");
    CHECK(pegs_in_holes(player, "yellow") == 3);
    player.click("roll");
    CHECK(pegs_in_holes(player, "yellow") == 0);
    CHECK(pegs_in_holes(player, "green") == 3);
}

TEST_CASE("A loss in the middle of a roll gives its reason and the score") {
    Player player(launch(elimination::info(), {{2, 2}}));
    type_moves(player, " 2");
    CHECK(player.traced("state", "status") == R"("lost")");
    CHECK(player.reads("You still need 2 of your 4"));
    CHECK(player.reads("Score 55 Par"));
}

TEST_CASE("A loss is not told while the dice still tumble") {
    Player player(launch(elimination::info(), {{1, 1}, {1, 1}}, Speed::normal));
    type_moves(player, " 2 ");
    CHECK_FALSE(player.reads("cannot make"));
    player.settle();
    CHECK(player.reads("You rolled 2, and the open holes 1, 3, 4, 5, 6, 7, 8, 9 and 10 cannot make it."));
}

TEST_CASE("Pegging every hole wins") {
    Player player(launch(elimination::info(), {{5, 6}, {5, 6}, {5, 6}, {5, 6}, {5, 6}}));
    type_moves(player, " 01 92 83 74 65");
    CHECK(player.traced("state", "status") == R"("won")");
    CHECK(player.reads("You win!"));
    player.click("play-again");
    CHECK(player.traced("state", "open") == "[1,2,3,4,5,6,7,8,9,10]");
}

TEST_CASE("Restart never asks, and brings fresh dice") {
    Player player(launch(elimination::info(), {{6, 6}, {1, 2}}));
    type_moves(player, " 2");
    player.click("restart");
    CHECK(player.traced("state", "roll") == "[]");
    player.click("roll");
    CHECK(player.traced("state", "roll") == "[1,2]");
}

TEST_CASE("Arrows and Enter alone play a roll") {
    Player player(launch(elimination::info(), {{1, 2}, {4, 4}}));
    player.press_each({ui::Key::enter, ui::Key::right, ui::Key::right, ui::Key::enter, ui::Key::enter});
    CHECK(player.traced("state", "open") == "[1,2,4,5,6,7,8,9,10]");
    CHECK(player.traced("state", "roll") == "[4,4]");
}

TEST_CASE("On a narrow screen the holes lie in two rows, and each is found where it is drawn") {
    Player player(launch(elimination::info(), {{1, 6}}), {360, 640});
    const Rect first = player.control("hole-1").box;
    const Rect seventh = player.control("hole-7").box;
    CHECK(player.control("hole-5").box.y == first.y);
    CHECK(player.control("hole-6").box.x == first.x);
    CHECK(seventh.y > first.bottom());
    CHECK(player.control("roll").box.bottom() > 610);
    player.click("roll");
    player.click_at(seventh.corner() + Point{1, 1});
    CHECK(player.traced("ignored", "why") == R"("outside")");
    player.click_at(seventh.centre());
    CHECK(player.traced("state", "pegging") == "[7]");
}

TEST_CASE("Whose board it is, and the chance, are engraved clear of the board's rim") {
    const Size window = GENERATE(Size{360, 640}, Size{844, 390}, Size{1280, 720});
    Player player(elimination_table({.rules = {.holes = 4}, .seats = plain_seats(GENERATE(1, 2))}, {}),
                  window);
    player.finish_work();
    const ui::Picture slab = player.pictures("pegboard").at(0);
    const ui::Page page = player.page();
    const auto words = std::ranges::find_if(page.readings(), [](const ui::Reading& reading) {
        return reading.text == "Player 1" || reading.text == "Chance to win";
    });
    REQUIRE(words != page.readings().end());
    std::istringstream key(slab.key.substr(slab.key.find(' ')));
    Size top;
    key >> top.w >> top.h;
    const Rect inside_groove =
        Rect{slab.origin.x, slab.origin.y, top.w * slab.scale, top.h * slab.scale}.inset(16 * slab.scale);
    CHECK(inside_groove.contains(words->box.corner()));
    CHECK(inside_groove.contains({words->box.right(), words->box.bottom()}));
}

} // namespace pegs::test
