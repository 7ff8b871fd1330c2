#pragma once

#include "engine/game_info.hpp"

#include <optional>
#include <string>
#include <string_view>

// A link's fragment is flags by their own names. cli/link.cpp reads them.
namespace pegs::store {

constexpr std::size_t longest_link = 16U << 10U;
std::string link_is_too_long();

/// The board, the rules, the count of players and the dice. Names, aids and computers stay at home.
LinkParts link_parts(const Setup& setup, std::optional<Seed> seed, const std::vector<Roll>& first_rolls = {});

/// The parts as `URLSearchParams` writes them, after a sum by which a damaged link is known. It comes first,
/// so that a link that is cut short still has it.
std::string link_text(const LinkParts& parts);
LinkParts parse_link(std::string_view fragment);
/// Takes the sum out, if there is one, and returns whether the rest agree with it. Those that only say how
/// the game is shown do not count, so they can be added to any link.
bool take_check(LinkParts& parts);

} // namespace pegs::store
