#pragma once

#include "engine/words/players.hpp"

namespace pegs::words {

/// These take the ids and values of either game's `house_rules` and `presets`.
std::string rule_title(std::string_view id);
/// A word or two, for a button.
std::string value_name(std::string_view id, std::string_view value);
/// One line that says what the rule does with this value.
std::string explanation(std::string_view id, std::string_view value);
std::string preset_title(std::string_view id);
std::string preset_summary(GameKind game, std::string_view id);

/// A built-in board's name is translated, and any other is its maker's own.
std::string board_name(const snakes::Board& board);

/// The preset's title if the rules are one, and otherwise "House rules".
std::string rules_title(const snakes::Rules& rules);
std::string rules_title(const elimination::Rules& rules);

/// A sentence for each rule that bears on play.
std::vector<std::string> rules_in_force(const snakes::Rules& rules);
std::vector<std::string> rules_in_force(const elimination::Rules& rules);

} // namespace pegs::words
