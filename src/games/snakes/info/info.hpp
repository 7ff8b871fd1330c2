#pragma once

#include "engine/game_info.hpp"
#include "engine/words/words.hpp"
#include "games/snakes/odds/snakes_odds.hpp"
#include "rules/snakes/game.hpp"
#include "rules/snakes/obstacle.hpp"

namespace pegs::snakes {

/// The largest board that the window draws, and so that the settings can hold.
constexpr int most_squares_in_window = 400;

const GameInfo& info();
inline AnyRules any(Rules rules) {
    return AnyRules::of<Game>(info(), std::move(rules));
}

/// A built-in board's name is translated, and any other is its maker's own.
std::string board_name(const Board& board);
/// Why the window cannot draw a board, if it cannot.
std::optional<std::string> why_too_large(const Board& board);
/// Why the rules cannot be played, naming the squares.
std::string explain(const Obstacle& obstacle, const Rules& rules);
/// What to change, in the words of the setup screen or as flags. With no changes, it is about the board.
std::string cure_on_screen(const std::vector<RuleChange>& cure);
std::string cure_by_flags(const std::vector<RuleChange>& cure);

/// What a move did: "Player 1 rolled 4 + 5 and climbs to 84!"
std::string story(const Event& event, const std::string& name);

/// What follows from it, such as why the player rolls again, in two sentences at most. `names` has every
/// seat's.
std::vector<std::string> sequels(const Event& event, const Rules& rules,
                                 const std::vector<std::string>& names);

/// A walk on offer: "5 steps", and "up to 31".
std::string walk_length(const Walk& walk);
std::string walk_end(const Walk& walk);
/// Both together: "5 steps, up to 31".
std::string walk_in_full(const Walk& walk);

} // namespace pegs::snakes
