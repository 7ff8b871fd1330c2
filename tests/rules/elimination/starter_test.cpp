#include "rules/elimination/game.hpp"
#include "support/catch.hpp"

namespace pegs::elimination {

TEST_CASE("Scores go to the right seats, whoever starts") {
    Game game({.holes = 4, .rounds = 2}, 3, 1);
    CHECK(tabulated(3, [&](int seat) { return game.order_of(seat); }) == std::vector{2, 0, 1});
    for (const Move& move : {Move(Roll{2, 2}), Move(Pick{4}), Move(Roll{6, 6})}) {
        CHECK(game.apply(move).player == 1);
    }
    CHECK(game.apply(Roll{6, 6}).player == 2);
    CHECK(game.totals() == std::vector<Score>{0, 6, 10});
    CHECK_FALSE(game.score(0, 1));
    CHECK(game.round() == 1);
    CHECK(game.apply(Roll{6, 6}).player == 0);
    CHECK(game.round() == 2);
    CHECK(game.to_move() == 1);
}

} // namespace pegs::elimination
