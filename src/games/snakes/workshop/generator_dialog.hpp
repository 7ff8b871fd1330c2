#pragma once

#include "engine/setup.hpp"
#include "rules/snakes/game.hpp"

#include <functional>

namespace pegs {
class App;
}

namespace pegs::snakes {

/// Asks what board is wanted, and makes one for the setup's rules and players. `use` is given it if it is
/// taken.
void open_generator(App& app, const Setup<Game>& setup, std::function<void(Board)> use);

} // namespace pegs::snakes
