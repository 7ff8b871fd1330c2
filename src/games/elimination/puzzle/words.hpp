#pragma once

#include "games/elimination/store/diary.hpp"

namespace pegs::elimination {

std::string level_name(Level level);
/// "Only 9 + 2 can still make 11."
std::string step_in_words(const PuzzleBoard& board, const Step& step);
std::string hints_in_words(int hints);
std::string streak_in_words(int days);
/// A day's result, to send to friends. It tells nothing of the holes or the rolls.
std::string result_to_share(const Diary& diary, Day day, int streak);

} // namespace pegs::elimination
