#pragma once

#include "rules/snakes/board.hpp"
#include "table/art/sets.hpp"

namespace pegs::snakes {

/// What the jumps of one direction are called. All but the icon are marked with `tr_later`.
struct JumpNames {
    const char* icon;
    const char* one; ///< With its two ends.
    const char* all;
    const char* fewer;
    const char* more;
    const char* lesson_title;
    const char* lesson;
};

/// The sentences that name what a set has for ladders and snakes.
struct JumpWords {
    JumpNames up;
    JumpNames down;
    const char* pitch; ///< With the last square, as the next is.
    const char* printed_rule;
    const char* how_to_draw;
    const char* drag_prompt;
    const char* end_prompt;
    const char* select_prompt;
    const char* to_shorten;
    const char* to_lengthen;
    const char* to_mend;

    const JumpNames& of(Jump jump) const { return jump.is_ladder() ? up : down; }
    /// "A ladder from 4 up to 14."
    std::string tell(Jump jump) const;
};

const JumpWords& jump_words(const draw::Set& set);

} // namespace pegs::snakes
