#pragma once

#include "console/arguments.hpp"

namespace pegs {

/// All that may stand where `current` does, a word to a line, for the shell to pick from. `before` is the
/// command line up to there, and ends with `previous`.
std::string completions(Arguments before, const std::string& previous, const std::string& current);

} // namespace pegs
