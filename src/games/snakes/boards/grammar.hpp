#pragma once

#include "games/snakes/boards/line.hpp"

namespace pegs::snakes {

/// What a line of a list is, judged with no look at the lines around it.
enum class Form { heading, name, measures, count, aside, spoilt_jump, named_pair, jumps, prose };

Form form_of(const Line& line);
/// Whether the words of a line of jumps may make a distance or a range of its numbers.
bool has_unsure_words(const Line& line);
/// Without the 1 of "1. 4 14" or "Ladder #1 4 14".
Line unnumbered(Line line);
bool has_date(const Line& line);
/// What stands between the first two numbers, as the dash does in "4-14".
std::string_view joiner_of(const Line& line);

} // namespace pegs::snakes
