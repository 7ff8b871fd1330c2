#pragma once

#include "match/setup.hpp"
#include "rules/elimination/game.hpp"
#include "words/table.hpp"

namespace pegs::scenes {

/// What the parts of the Elimination table may show in one frame.
struct TableView {
    const elimination::Game& game; ///< Without the latest roll, until its dice rest.
    const std::vector<Seat>& seats;
    int owner = 0; ///< Whose board lies on the table, and in which round.
    int round = 1;
    bool counting = false; ///< The player adds up the dice unaided.
    bool watched = false;  ///< It is a recording, so nobody is told to roll.
    std::string nudge;

    bool computers_board() const { return seats[owner].is_computer(); }
    std::string name(int player) const { return words::player_name(seats, player); }
};

} // namespace pegs::scenes
