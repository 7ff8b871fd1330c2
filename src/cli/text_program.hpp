#pragma once

#include "engine/game_module.hpp"

namespace pegs {

/// Plays, replays and works out the games at the terminal. Returns the status to exit with.
int run_text_program(const GameModules& modules, int argc, const char* const* argv);

} // namespace pegs
