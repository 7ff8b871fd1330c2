#pragma once

#include "base/watch.hpp"

#include <vector>

namespace pegs::snakes::odds {

/// Improves every value once, in place, from the others.
using Sweep = std::function<void(std::vector<double>&)>;

/// Sweeps until the values no longer change. False if they would not settle.
bool converge(std::vector<double>& values, const Sweep& sweep, const Watch& watch);

} // namespace pegs::snakes::odds
