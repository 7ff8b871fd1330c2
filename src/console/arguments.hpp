#pragma once

#include "console/flag.hpp"

#include <map>

namespace pegs {

/// A command line, sorted but not yet judged.
struct Arguments {
    CommandPath path;
    std::map<std::string, std::string> given; ///< The text last given for each flag, by its name.
    std::vector<std::string> strangers;       ///< The words that have no place.
};

} // namespace pegs
