#include "games/snakes/art/board_drawing.hpp"

#include "rules/snakes/board.hpp"
#include "support/catch.hpp"

namespace pegs::snakes::art {

TEST_CASE("The built-in boards can be read without signposts") {
    for (const snakes::BuiltInBoard& built_in : snakes::built_in_boards()) {
        CAPTURE(built_in.id);
        CHECK(signposts_drawing(BoardPlan(built_in.board, false)).labels().empty());
    }
}

TEST_CASE("A ladder within a row says where it leads") {
    const Drawing signs = signposts_drawing(BoardPlan({"Level", 25, 5, {{6, 9}}}, false));
    REQUIRE(signs.labels().size() == 1);
    CHECK(signs.labels().front().text == "9");
}

TEST_CASE("On a crowded board the longest jumps are miniatures, each with a signpost on its square") {
    std::vector<snakes::Jump> jumps{{2, 19}};
    for (int from = 70; from < 100; ++from) {
        jumps.push_back({from, from - 65});
    }
    const BoardPlan plan({"Crowded", 100, 10, jumps}, false);
    CHECK_FALSE(plan.routes().front().miniature);
    CHECK(plan.routes().back().miniature);
    const Label last = signposts_drawing(plan).labels().back();
    CHECK(last.text == "34");
    CHECK(plan.layout().square_at(last.at) == 99);
    CHECK(plan.layout().square_at(plan.along_jump(99, 1)) == 34);
}

} // namespace pegs::snakes::art
