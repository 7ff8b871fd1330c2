#pragma once

#include "match/setup.hpp"
#include "rules/snakes/game.hpp"

#include <functional>

namespace pegs::scenes {

class App;

/// Asks what board is wanted, and makes one for the setup's rules and players. `use` is given it if it is
/// taken.
void open_generator(App& app, const Setup<snakes::Game>& setup, std::function<void(snakes::Board)> use);

} // namespace pegs::scenes
