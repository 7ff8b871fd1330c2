#include "comparison.hpp"

#include "games/snakes/art/plan.hpp"
#include "rules/snakes/editor.hpp"

#include <memory>

namespace pegs::bench {
namespace {

snakes::Board large_workshop_board() {
    std::vector<snakes::Jump> jumps;
    jumps.reserve(40);
    for (int pair = 0; pair < 20; ++pair) {
        jumps.push_back({3 + 16 * pair, 66 + 16 * pair});
        jumps.push_back({73 + 16 * pair, 12 + 16 * pair});
    }
    return {"Large", 400, 20, jumps};
}

Comparison routing_after_an_edit() {
    const snakes::Board before = large_workshop_board();
    const snakes::Board after = snakes::edited(before, std::nullopt, snakes::Jump{390, 250});
    const auto earlier = std::make_shared<std::optional<snakes::art::BoardPlan>>();
    return {
        .title = "Routing one more snake among 40 jumps on 400 squares, beside routing all afresh",
        .aim = "16 ms",
        .ours =
            [=] { return snakes::art::BoardPlan(after, false, &earlier->value()).along_jump(390, 0.5).x; },
        .plain = [=] { return snakes::art::BoardPlan(after, false).along_jump(390, 0.5).x; },
        .prepare = [=] { earlier->emplace(before, false); },
        .milliseconds_before = 16};
}

const bool workshop_added = compare(routing_after_an_edit());

} // namespace
} // namespace pegs::bench
