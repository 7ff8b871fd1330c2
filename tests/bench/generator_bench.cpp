#include "comparison.hpp"
#include "games/snakes/odds/generator.hpp"
#include "plain_odds.hpp"
#include "rules/snakes/obstacle.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pegs::bench {
namespace {

constexpr int wished_jumps = 8;
constexpr double wished_rounds = 40;

double generate_by_search() {
    return snakes::odds::generate(
               {.ladders = wished_jumps, .snakes = wished_jumps, .rounds = wished_rounds, .seed = 1})
        .finish()
        .value()
        .rounds;
}

/// Scatters the jumps at random, with no care for looks, until the length happens to be right.
double generate_by_luck() {
    Random random(1);
    std::vector<int> free(98);
    std::iota(free.begin(), free.end(), 2);
    while (true) {
        for (int place = 0; place < 4 * wished_jumps; ++place) {
            std::swap(nth(free, place), nth(free, random.between(place, 97)));
        }
        std::vector<snakes::Jump> jumps(std::size_t{2} * wished_jumps);
        for (std::size_t jump = 0; jump < jumps.size(); ++jump) {
            const auto [low, high] = std::minmax(free[2 * jump], free[2 * jump + 1]);
            jumps[jump] = jump % 2 == 0 ? snakes::Jump{low, high} : snakes::Jump{high, low};
        }
        const snakes::Rules rules{.board = {"Lucky", 100, 10, jumps}};
        const double rounds = snakes::find_obstacle(rules) ? 0 : plain_rounds(rules);
        if (std::abs(rounds / wished_rounds - 1) < 0.02) {
            return rounds;
        }
    }
}

const bool generator_added = compare({
    .title = "Generate 100 squares that last 40 rounds",
    .aim = "1 s",
    .ours = generate_by_search,
    .plain = generate_by_luck,
});

} // namespace
} // namespace pegs::bench
