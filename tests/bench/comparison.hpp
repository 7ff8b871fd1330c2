#pragma once

#include <functional>
#include <string>

namespace pegs::bench {

/// Does the work once. It returns any figure from the result, so that the work is not optimised away.
using Work = std::function<double()>;

/// One row of the table that `./run bench` prints. Times are by the wall clock.
struct Comparison {
    std::string title;
    std::string aim; ///< In words, as "2 ms".
    Work ours;
    Work plain;                    ///< The obvious way to do the same, or a baseline. It may be left out.
    bool peak_memory = false;      ///< Whether to report the most memory that `ours` holds, too.
    std::function<void()> prepare; ///< Called before each timing, and not timed. It may be left out.
    bool once = false;             ///< The work uses up what was prepared, so each timing does it only once.
    /// What the work took before it was tuned, on the machine of docs/speed.md. It may be left out.
    double milliseconds_before = 0;
};

/// Adds a row. A file declares its own with `const bool name_added = compare({.title = ...});`.
bool compare(const Comparison& comparison);

} // namespace pegs::bench
