#pragma once

#include "console/flag.hpp"

#include <optional>

namespace pegs {

constexpr int status_done = 0;
constexpr int status_failed = 1;
constexpr int status_wrong_usage = 2;

/// Reads the flags and runs the chosen command. If instead it printed the help, the version, a shell's
/// completions or an error, it returns the status to exit with.
std::optional<int> obey(const Command& program, int argc, const char* const* argv);

} // namespace pegs
