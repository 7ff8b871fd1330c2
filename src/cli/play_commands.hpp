#pragma once

#include "cli/shared_flags.hpp"

namespace pegs {

/// The commands that print a game's transcript.
Command play_command(SharedFlags& shared);
Command replay_command(const SharedFlags& shared);

} // namespace pegs
