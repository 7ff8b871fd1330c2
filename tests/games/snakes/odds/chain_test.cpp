#include "games/snakes/odds/chain.hpp"

#include "rules/random.hpp"
#include "support/near.hpp"

namespace pegs::snakes::odds {
namespace {

Chain tangled_chain(Random& random, int states) {
    constexpr int moves = 4;
    Chain chain{.exits = std::vector<double>(to_size(states))};
    for (int state = 0; state < states; ++state) {
        nth(chain.exits, state) = state == states - 1 ? 0.5 : 0;
        const double share = (1 - nth(chain.exits, state)) / moves;
        chain.moves.add((state + 1) % states, share);
        for (int move = 1; move < moves; ++move) {
            chain.moves.add(random.below(states), share);
        }
        chain.moves.end_row();
    }
    return chain;
}

TEST_CASE("both chain solvers satisfy the chain's equations, and agree") {
    Random random(GENERATE(1U, 2U, 3U, 4U));
    const int states = random.between(5, 120);
    const Chain chain = tangled_chain(random, states);
    const auto solver = solve_directly(chain, 1'000'000).finish();
    const auto sweeps = solve_iteratively(chain);
    std::vector<double> direct(to_size(states), 1);
    std::vector<double> swept(to_size(states), 1);
    solver->total(direct).finish();
    sweeps->total(swept).finish();
    const std::vector<double> direct_stays = solver->stays(2).finish();
    const std::vector<double> swept_stays = sweeps->stays(2).finish();
    double all_stays = 0;
    for (int state = 0; state < states; ++state) {
        CHECK(nth(direct, state) == test::near(1 + chain.moves.weigh(state, direct)));
        CHECK(nth(swept, state) == test::near(nth(direct, state)));
        CHECK(nth(swept_stays, state) == test::near(nth(direct_stays, state)));
        all_stays += nth(direct_stays, state);
    }
    CHECK(all_stays == test::near(direct[2]));
}

TEST_CASE("leaving out negligible ways saves room, and changes no total") {
    // Every state may fall to one of its own far below, but most chances leave at once.
    constexpr int states = 600;
    Chain chain{.exits = std::vector<double>(states, 0.9)};
    for (int state = 0; state < states; ++state) {
        chain.moves.add(std::min(state + 1, states - 1), 0.05);
        chain.moves.add(state / 2, 0.05);
        chain.moves.end_row();
    }
    CHECK(solve_directly(chain, 20'000).finish() == nullptr);
    const auto solver = solve_directly(chain, 20'000, 1e-18).finish();
    REQUIRE(solver != nullptr);
    std::vector<double> moves(states, 1);
    solver->total(moves).finish();
    CHECK(std::ranges::min(moves) == test::near(1 / 0.9, 1e-14));
    CHECK(std::ranges::max(moves) == test::near(1 / 0.9, 1e-14));
}

TEST_CASE("the direct solver gives up when it outgrows its room") {
    Random random(1);
    CHECK(solve_directly(tangled_chain(random, 100), 50).finish() == nullptr);
}

} // namespace
} // namespace pegs::snakes::odds
