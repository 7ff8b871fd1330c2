#pragma once

#include "match/setup.hpp"
#include "rules/elimination/game.hpp"
#include "words/elimination.hpp"
#include "words/table.hpp"

namespace pegs::scenes {

/// What the parts of the Elimination table may show in one frame.
struct TableView {
    const elimination::Game& game; ///< Without the latest roll, until its dice rest.
    const std::vector<Seat>& seats;
    int owner = 0; ///< Whose board lies on the table, and in which round.
    int round = 1;
    bool counting = false; ///< The player adds up the dice unaided.
    bool watched = false;  ///< It is a recording, so nobody is told what to do.
    std::string nudge;

    bool computers_board() const { return seats[owner].is_computer(); }
    words::Listener listener() const {
        if (watched) {
            return words::Listener::watcher;
        }
        return computers_board() ? words::Listener::computers_rival : words::Listener::player;
    }
    std::string name(int player) const { return words::player_name(seats, player); }
};

} // namespace pegs::scenes
