#pragma once

#include "rules/snakes/rules.hpp"

namespace pegs::scenes {

class App;

/// Opens the dialog that writes the board and its rules to a file for printing.
void open_print(App& app, const snakes::Rules& rules);

} // namespace pegs::scenes
