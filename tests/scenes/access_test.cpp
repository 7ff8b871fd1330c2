#include "scenes/access.hpp"

#include "scenes/tour.hpp"
#include "support/catch.hpp"

using namespace pegs;
using namespace pegs::test;

TEST_CASE("Arrows alone, or a finger alone, work every screen in the smallest window") {
    Tour{}.walk([](const std::string& place, Player& player) {
        const std::vector<std::string> found = barriers(player.stage().top(), player.page());
        CAPTURE(place, found);
        CHECK(found.empty());
    });
}
