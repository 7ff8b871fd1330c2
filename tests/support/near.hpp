#pragma once

#include "support/catch.hpp"

#include <cmath>

namespace pegs::test {

/// Equal to whatever is within `margin`, and no further.
inline Approx near(double value, double margin = 1e-8) {
    return Approx(value).epsilon(0).margin(margin);
}

/// Four standard errors of a share of so many games.
inline Approx near_share(double chance, double games) {
    return near(chance, 4 * std::sqrt(chance * (1 - chance) / games) + 2 / games);
}

} // namespace pegs::test
