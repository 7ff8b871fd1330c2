#pragma once

#include "rules/snakes/rules.hpp"

#include <optional>

namespace pegs::snakes::odds {

/// The board that somebody would like. What is not given is the generator's to choose.
struct BoardWish {
    Rules rules; ///< Its board gives the name, the size and the columns. Its jumps are ignored.
    int players = 2;
    std::optional<int> ladders;
    std::optional<int> snakes;
    std::optional<double> rounds; ///< Expected, for the table.
    Seed seed = 0;
};

/// How many jumps a board has, and how freely they may lie.
struct Recipe {
    int ladders = 0;
    int snakes = 0;
    int span = 0; ///< The most rows that a jump spans.
    /// Each kind shares out the board in equal stretches, one for each jump to start in. It may start so many
    /// squares outside its own.
    int roam = 0;
    /// Whether the count is only a limit, and jumps of the kind may come and go.
    bool spare_ladders = false;
    bool spare_snakes = false;

    bool operator==(const Recipe&) const = default;
};

/// The recipes that keep a wish's counts, from that for the shortest games to that for the longest. The
/// further one is from the usual, the more of a board's looks it gives up.
struct Recipes {
    std::vector<Recipe> all;
    int usual = 0; ///< Its place.
};

Recipes recipes_for(const BoardWish& wish);

/// How many ladders suit a board of this size, and as many snakes.
int usual_jumps(int squares);
/// The most rows that a jump spans unless the length of the game calls for more.
int usual_span(const Board& board);
/// The squares that no roll leaves, on each of which a snake must start.
std::vector<int> dead_ends(Rules rules);

} // namespace pegs::snakes::odds
