#pragma once

#include "x_server.hpp"

namespace pegs::footprint {

/// Our figure, and the one that it is held against.
struct Figures {
    double ours = 0;
    double other = 0;
    std::string other_name = "the aim";
    std::string note;
};

// docs/speed.md describes each method. Times are in milliseconds, memory in MB and CPU in percent of a core.
Figures start_up(XServer& server);
Figures memory_in_a_game(XServer& server);
Figures cpu_while_waiting(XServer& server);
Figures frame_in_animation(XServer& server);
Figures menu_to_board(XServer& server);
Figures memory_after_long_use(XServer& server);
Figures workshop_edit(XServer& server);

} // namespace pegs::footprint
