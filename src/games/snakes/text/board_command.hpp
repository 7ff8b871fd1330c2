#pragma once

#include "console/game_text.hpp"
#include "games/snakes/info/info.hpp"

namespace pegs::snakes {

/// The board that the command line names.
struct BoardFlags {
    GameFlags& given;
    std::optional<std::string> name; ///< As typed.
    std::optional<int> squares;

    const Setup& setup() const { return info().setup_in(given.setups); }
    const Rules& rules() const { return setup().rules.as<Rules>(); }
    std::vector<Flag> flags();
    /// Puts it in the rules, if one was named: built in, a file, or in the data folder. Throws `FileError`.
    void fetch() const;
    /// Throws a message about it, which starts with its name.
    [[noreturn]] void refuse(const std::string& reason) const;
    /// Refuses it with the squares at fault and a cure, if the rules have an obstacle.
    void require_no_obstacle() const;
};

/// Why a board with these expected turns is too long to play, if it is.
std::optional<std::string> why_too_long(double expected_turns);

/// `board show`, `check`, `generate` and `print`.
Command board_command(BoardFlags& board);

} // namespace pegs::snakes
