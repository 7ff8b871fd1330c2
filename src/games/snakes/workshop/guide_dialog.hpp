#pragma once

namespace pegs {
class App;
}

namespace pegs::snakes {

/// Opens the workshop's help: how to edit a board, by pointer and by keys.
void open_guide(App& app);

} // namespace pegs::snakes
