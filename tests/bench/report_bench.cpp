#include "comparison.hpp"
#include "games/snakes/odds/analysis.hpp"

namespace pegs::bench {
namespace {

/// The classic board four times over, with the first of its jumps selected.
double refresh_figures(snakes::odds::Depth depth) {
    constexpr int squares = 400;
    std::vector<snakes::Jump> jumps;
    for (int offset = 0; offset < squares; offset += 100) {
        for (const snakes::Jump jump : snakes::classic_board().jumps()) {
            jumps.push_back({jump.from + offset, jump.to + offset});
        }
    }
    const snakes::Rules rules{.board = {"Large", squares, 20, jumps}, .bump = true, .choose = true};
    const snakes::odds::BoardReport report = snakes::odds::report_on(rules, 2, jumps.front(), depth).finish();
    return report.figures ? report.figures->rounds : 0;
}

const bool refresh_added = compare({
    .title = "Refresh the workshop's figures, 400 squares",
    .aim = "16 ms",
    .ours = [] { return refresh_figures(snakes::odds::Depth::quick); },
    .plain = [] { return refresh_figures(snakes::odds::Depth::full); },
});

} // namespace
} // namespace pegs::bench
