#pragma once

#include "console/arguments.hpp"

namespace pegs {

/// What was typed, fit to stand in a message of one line.
std::string in_quotes(std::string_view typed);

/// What to say of a missing command or of the first word that has no place, with a guess at what was meant.
std::optional<std::string> mistake_in(const Command& program, const Arguments& arguments);

/// Our own errors are sentences for the user already. Those of libraries are for programmers, and are
/// replaced.
std::string sentence_for(const std::exception& error);

} // namespace pegs
