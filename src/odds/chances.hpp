#pragma once

#include <vector>

namespace pegs::odds {

/// How a figure was found. A simulated one is labelled so wherever it is shown.
enum class Method { exact, simulated };

/// What best play plays for.
enum class Aim { win, fewest_turns, lowest_score };

/// Each seat's chance to win, if all play their best from here.
struct Chances {
    std::vector<double> by_seat;
    Method method = Method::exact;
};

} // namespace pegs::odds
