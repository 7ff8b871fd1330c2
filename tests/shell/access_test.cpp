#include "player/access.hpp"

#include "player/tour.hpp"
#include "support/catch.hpp"

using namespace pegs;
using namespace pegs::test;

TEST_CASE("Arrows alone, or a finger alone, work every screen") {
    Tour{}.walk([](const std::string& place, Player& player) {
        for (const Size window : {Size{360, 640}, Size{844, 390}, Tour{}.window}) {
            player.stage().resize(window);
            const std::vector<std::string> found = barriers(player.stage().top(), player.page());
            CAPTURE(window.w, place, found);
            CHECK(found.empty());
        }
    });
}

TEST_CASE("Arrows reach the foot of the workshop's panel, past the board beside it") {
    const double width = GENERATE(960.0, 1060.0, 1164.0, 1280.0);
    Player player({}, {width, 720});
    player.click_each({"workshop", "open", "blank-30", "blank-start"});
    // Three rows of three fill the page's height, and leave the nearest button of the foot disabled.
    player.click_each({"squares-less", "squares-less", "squares-less", "columns-less", "columns-less",
                       "columns-less", "squares-less"});
    REQUIRE_FALSE(player.control("squares-less").enabled);
    const std::vector<std::string> found = barriers(player.stage().top(), player.page());
    CAPTURE(width, found);
    CHECK(found.empty());
}
