#pragma once

#include "rules/snakes/rules.hpp"

namespace pegs {
class App;
}

namespace pegs::snakes {

/// Opens the dialog that writes the board and its rules to a file for printing.
void open_print(App& app, const Rules& rules);

} // namespace pegs::snakes
