#pragma once

#include "rules/random.hpp"

#include <map>
#include <set>
#include <string>

namespace pegs::test {

/// What the monkey has met so far.
struct MonkeyLog {
    std::map<std::string, int> events_by_screen;
    std::set<std::string> barriers; ///< To players with only arrows or a finger.
};

/// Plays at random through the real scenes, in a home folder of its own, closing and opening the game now and
/// then. Throws if the game does, if it gets stuck, or if what it saved does not open.
void let_monkey_play(Seed seed, int events, MonkeyLog& log);

} // namespace pegs::test
