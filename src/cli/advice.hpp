#pragma once

#include "engine/game_info.hpp"

// What a flag accepts. A link is refused in the same words, so unlike the help they are translated.
namespace pegs {

/// More values than this are a run of numbers or of dice, and are told by its ends.
constexpr std::size_t most_values_listed = 4;

std::string what_is_accepted(const std::string& id, const std::vector<std::string>& values);
std::string players_advice(int fewest);
std::string rolls_advice(Dice dice);
std::string preset_advice(const std::vector<std::string>& choices);
std::string only_for_advice(const GameInfo& game);

std::string second_set_advice();

} // namespace pegs
