#pragma once

#include "console/flag.hpp"

namespace pegs {

/// A flag or a command, as the help and the manual pages show it.
struct HelpEntry {
    std::string term;
    std::string meaning; ///< It may have several lines.
    std::string group;

    bool operator==(const HelpEntry&) const = default;
};

HelpEntry help_entry(const Command& command);
/// The arguments, then the flags for every game, then each game's own.
std::vector<HelpEntry> flag_entries(const CommandPath& path);

std::string help_text(const std::string& program, const CommandPath& path);

} // namespace pegs
