#pragma once

#include "cli/shared_flags.hpp"

namespace pegs {

/// Those that print a game's transcript.
Command play_command(SharedFlags& shared);
Command replay_command(const SharedFlags& shared);

/// Those for a class.
Command history_command(const SharedFlags& shared);
Command link_command(SharedFlags& shared);
Command worksheet_command(SharedFlags& shared);

} // namespace pegs
