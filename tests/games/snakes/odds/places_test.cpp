#include "support/catch.hpp"
#include "support/games.hpp"

namespace pegs::snakes {

TEST_CASE("Playing on for places changes nobody's chance to win") {
    const int players = GENERATE(2, 3);
    const Rules rules{.board = quick_board(), .dice = {2, 3}, .choose = true};
    Rules longer = rules;
    longer.places = true;
    const SharedSolver usual = test::solved<Game>(rules, players);
    const SharedSolver solver = test::solved<Game>(longer, players);
    const auto whole = test::played_out<Game>(longer, players, 5, Brain::perfect, solver.get());
    Match plain(test::SetupOf<Game>{rules, plain_seats(players)}, {5});
    for (std::size_t made = 0; made <= whole.moves().size(); ++made) {
        CHECK(solver->win_chances(whole.cut_to(made).game(), {}).finish().by_seat ==
              usual->win_chances(plain.game(), {}).finish().by_seat);
        if (!plain.game().over()) {
            plain.play(whole.moves()[made]);
        }
    }
    CHECK(whole.moves().size() > plain.moves().size());
    CHECK(review(whole, solver).finish().accounts.front().cost == 0);
}

TEST_CASE("Once a duel is lost, the loser plays to get home") {
    const Rules rules{.board = {"Short", 20, 5, {{5, 20}, {4, 19}}},
                      .finish = Finish::exact,
                      .choose = true,
                      .places = true};
    const SharedSolver solver = test::solved<Game>(rules, 2);
    Match match(test::SetupOf<Game>{rules}, {});
    for (const Move& move :
         {Move(Roll{1, 3}), Move(Pick{4}), Move(Roll{1, 2}), Move(Pick{3}), Move(Roll{1, 5})}) {
        match.play(move);
    }
    CHECK(std::get<Pick>(solver->best(match.game())) == Pick{1});
}

} // namespace pegs::snakes
