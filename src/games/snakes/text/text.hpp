#pragma once

#include "console/game_text.hpp"
#include "games/snakes/info/info.hpp"
#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/simulator.hpp"

namespace pegs::snakes {

std::unique_ptr<GameText> as_text(GameFlags& given);

/// What `analyse` and `simulate` print: for people, for spreadsheets, and as one line for scripts, in which a
/// number too vast to hold is null.
std::string report(const odds::SnakesAnalysis& analysis, const Rules& rules);
std::string report(const odds::SnakesTally& tally, const odds::SnakesAnalysis& analysis, const Rules& rules);
std::string csv_report(const odds::SnakesAnalysis& analysis);
std::string csv_report(const odds::SnakesTally& tally, const odds::SnakesAnalysis& analysis);
std::string json_report(const odds::SnakesAnalysis& analysis);
std::string json_report(const odds::SnakesTally& tally, const odds::SnakesAnalysis& analysis, Seed seed);

/// The board that the command line names.
struct BoardFlags {
    GameFlags& given;
    std::optional<std::string> name; ///< As typed.
    std::optional<int> squares;

    const Setup& setup() const { return info().setup_in(given.setups); }
    const Rules& rules() const { return setup().rules.as<Rules>(); }
    std::vector<Flag> flags();
    /// Puts it in the rules, if one was named: built in, a file, or in the data folder. Throws `FileError`.
    void fetch(Progress& progress) const;
    /// Throws a message about it, which starts with its name.
    [[noreturn]] void refuse(const std::string& reason) const;
    /// Refuses it with the squares at fault and a cure, if the rules have an obstacle.
    void require_no_obstacle() const;
};

/// Why a board is too long to play, if it is.
std::optional<std::string> why_too_long(const odds::LoneToken& lone);

/// `board show`, `check`, `generate` and `print`.
Command board_command(BoardFlags& board);
Command generate_command(BoardFlags& board);

} // namespace pegs::snakes
