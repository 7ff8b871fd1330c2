#pragma once

#include "games/snakes/boards/line.hpp"

namespace pegs::snakes {

/// What the lines above say about a jump.
struct Heading {
    JumpKind kind = JumpKind::unstated;
    Term first = Term::from; ///< The end that is written first.
    Term second = Term::to;
};

/// Reads "4 14", "2. Snake from 17 to 7" or "4-14, 9-31". False, with nothing added, if it is none of these.
bool read_loose_jumps(const Line& line, Heading heading, BoardBuilder& builder);

/// Whether a line that is no jump may have been meant as one. A title has more freedom than a later line.
bool resembles_jump(const Line& line, bool may_be_title);

Flaw unreadable_jump(const Line& line);

} // namespace pegs::snakes
