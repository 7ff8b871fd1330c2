#pragma once

#include "odds/watch.hpp"

#include <vector>

namespace pegs::odds {

/// Improves every value once, in place, from the others.
using Sweep = std::function<void(std::vector<double>&)>;

/// Sweeps until the values no longer change. False if they would not settle.
bool settle(std::vector<double>& values, const Sweep& sweep, const Watch& watch);

} // namespace pegs::odds
