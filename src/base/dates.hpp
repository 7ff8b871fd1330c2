#pragma once

#include "base/system.hpp"

namespace pegs {

/// "5 Mar 2026" and "16:40", by this computer's time zone.
std::string date(Timestamp time);
std::string time_of_day(Timestamp time);

} // namespace pegs
