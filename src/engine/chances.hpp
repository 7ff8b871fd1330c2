#pragma once

#include <vector>

namespace pegs {

/// How a figure was found, from the surest down. One that is not exact is labelled wherever it is shown.
/// An estimate solves a simpler game, because the real one is too long to simulate.
enum class Method { exact, simulated, estimated };

/// What best play plays for.
enum class Aim { win, fewest_turns, lowest_score };

/// Each seat's chance to win, if all play their best from here.
struct Chances {
    std::vector<double> by_seat;
    Method method = Method::exact;
    bool with_ties = false; ///< A tie counts for all who share it, so the chances can add up to over 1.
};

} // namespace pegs
