#pragma once

#include "draw/drawing.hpp"
#include "games/snakes/art/plan.hpp"

namespace pegs::snakes::art {

/// Whether the picture alone leaves a doubt where a jump leads: it is in miniature, one of its ends lies
/// under another jump, or it is a ladder within a row, whose foot looks like its top.
bool needs_signpost(const BoardPlan& plan, const JumpRoute& route);

/// On the first square of each such jump, an arrow and the number of its last.
Drawing signposts_drawing(const BoardPlan& plan);

} // namespace pegs::snakes::art
