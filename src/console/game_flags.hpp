#pragma once

#include "engine/launch.hpp"

#include <filesystem>

namespace pegs {

/// What both programs can be told: which game, by which rules, for how many, and with which dice.
struct GameFlags {
    std::optional<GameKind> game;
    PerGame<MaybeSetup> setups;       ///< Only for the games that a flag was about.
    std::optional<std::string> board; ///< As typed. `fetch_board` puts it in the rules.
    std::optional<int> squares;
    std::optional<std::filesystem::path> data_dir;
    std::optional<Seed> seed;
    std::vector<Roll> rolls;

    /// Whether this game was named, or none was.
    bool may_be(GameKind kind) const { return !game || game == kind; }
    /// With a random seed if none was given.
    DiceCup cup() const { return {seed ? *seed : random_seed(), rolls}; }
    std::filesystem::path data_root() const;

    /// The defaults and the flags.
    template <DiceGame Game>
    Setup<Game> setup() const {
        return of<Game>(setups).value_or(Setup<Game>{});
    }

    /// The same, for a flag to change.
    template <DiceGame Game>
    Setup<Game>& edit() {
        auto& chosen = of<Game>(setups);
        return chosen ? *chosen : chosen.emplace();
    }
};

/// "classic, chutes, ..."
std::string built_in_board_ids();

/// Finds the board that was named, if any: built in, a file, or in the data folder. It is done after the
/// flags are read, so that wrong usage is told first. Throws `storage::FileError`.
void fetch_board(GameFlags& given);

} // namespace pegs
