#pragma once

#include "engine/setup.hpp"
#include "engine/words/players.hpp"
#include "games/elimination/words.hpp"
#include "rules/elimination/game.hpp"

namespace pegs::elimination {

/// What the parts of the Elimination table may show in one frame.
struct TableView {
    const Game& game; ///< Without the latest roll, until its dice rest.
    const std::vector<Seat>& seats;
    int owner = 0; ///< Whose board lies on the table, and in which round.
    int round = 1;
    bool counting = false; ///< The player adds up the dice unaided.
    bool watched = false;  ///< It is a recording, so nobody is told what to do.
    std::string nudge;

    bool computers_board() const { return seats[owner].is_computer(); }
    Listener listener() const {
        if (watched) {
            return Listener::watcher;
        }
        return computers_board() ? Listener::computers_rival : Listener::player;
    }
    std::string name(int player) const { return words::player_name(seats, player); }
};

} // namespace pegs::elimination
