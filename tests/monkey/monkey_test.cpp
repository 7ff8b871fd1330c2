#include "monkey/monkey.hpp"

#include "support/catch.hpp"

#include <cstdlib>
#include <iostream>

using namespace pegs;
using namespace pegs::test;

namespace {

/// Each round has the next seed and an empty folder, so that it can be played again by itself.
constexpr int events_in_round = 2000;
constexpr int usual_events = 600;

std::string setting_or(const char* variable, const std::string& usual) {
    const char* const value = std::getenv(variable);
    return value != nullptr ? value : usual;
}

} // namespace

TEST_CASE("A monkey cannot crash the game, get stuck in it or spoil what it saves") {
    const int events = std::stoi(setting_or("PEGS_MONKEY_EVENTS", std::to_string(usual_events)));
    Seed seed = std::stoull(setting_or("PEGS_MONKEY_SEED", "1"));
    MonkeyLog log;
    for (int left = events; left > 0; left -= events_in_round, ++seed) {
        const int round = std::min(left, events_in_round);
        std::cout << "./run monkey " << round << ' ' << seed << '\n' << std::flush;
        CHECK_NOTHROW(let_monkey_play(seed, round, log));
    }
    for (const auto& [screen, count] : log.events_by_screen) {
        std::cout << screen << ": " << count << " events\n";
    }
    for (const std::string& barrier : log.barriers) {
        FAIL_CHECK(barrier);
    }
    // Only a run that was cut short by hand may see fewer screens.
    if (events >= usual_events) {
        CHECK(log.events_by_screen.size() >= 8);
    }
}
