#include "games/elimination/odds/analysis.hpp"

#include "support/near.hpp"

#include <algorithm>

namespace pegs::elimination::odds {
namespace {

TEST_CASE("The best use of each total, weighed by its chance, gives the odds of the board") {
    const EliminationAnalysis analysis = analyse(elimination::Pegboard(elimination::Rules{}), 1).finish();
    REQUIRE(analysis.next_roll.size() == 11);
    double win = 0;
    for (const BestForTotal& best : analysis.next_roll) {
        CHECK(best.way.pegs.sum() == best.total);
        win += (6 - std::abs(best.total - 7)) / 36.0 * best.way.outlook.win.value();
    }
    CHECK(win == test::near(0.040438030));
    CHECK(analysis.outlook.expected_score == test::near(16.645721362));
    CHECK_FALSE(analysis.match);
}

TEST_CASE("After a roll, the analysis ranks every way to make it") {
    elimination::Pegboard board(elimination::Rules{});
    board.apply(Roll{4, 5});
    const EliminationAnalysis analysis = analyse(board, 2).finish();
    REQUIRE(analysis.moves.size() == 8);
    CHECK(std::ranges::is_sorted(analysis.moves, std::greater(),
                                 [](const RatedPegs& way) { return way.outlook.win.value(); }));
    CHECK(analysis.moves.front().outlook.win.value() == test::near(analysis.outlook.win.value()));
    CHECK(analysis.next_roll.empty());
}

} // namespace
} // namespace pegs::elimination::odds
