#include "comparison.hpp"
#include "rules/elimination/puzzle.hpp"

namespace pegs::bench {
namespace {

using elimination::Level;

/// The board with all twelve holes open has the most sharings to go through.
int slowest_day() {
    int day = 0;
    while (daily_puzzle(Level::hard, day).open.size() < 12) {
        ++day;
    }
    return day;
}

const bool puzzle_added = compare({
    .title = "Make a hard puzzle with all twelve holes open",
    .aim = "20 ms",
    .ours =
        [] {
            static const int day = slowest_day();
            return daily_puzzle(Level::hard, day).open.sum();
        },
});

} // namespace
} // namespace pegs::bench
