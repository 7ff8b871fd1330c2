#pragma once

#include "cli/command_line.hpp"
#include "match/dice_cup.hpp"
#include "match/game_kind.hpp"

namespace pegs::cli {

/// What both programs can be told: which game, for how many, and with which dice.
struct Table {
    std::optional<GameKind> game;
    std::optional<int> players;
    std::optional<Seed> seed;
    std::vector<Roll> rolls;

    /// With a random seed if none was given.
    DiceCup cup() const { return {seed ? *seed : random_seed(), rolls}; }
};

/// The game's name, which must be read before `table_flags`.
Flag game_argument(Table& table, std::string help, bool required);

std::vector<Flag> table_flags(Table& table, int most_players);

} // namespace pegs::cli
