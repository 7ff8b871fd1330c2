#pragma once

#include "rules/snakes/rules.hpp"

// What one would write first. Each returns a figure that the solvers give too.
namespace pegs::bench {

/// The chance to clear the board, by trying every subset of every position.
double plain_elimination(int holes);

/// The expected rounds of two players, by stepping a full matrix of turns.
double plain_rounds(const snakes::Rules& rules);

/// The expected rolls of a lone token, by moving its chances on until none are left.
double plain_rolls(const snakes::Rules& rules);

/// The fewest turns that a lone token who chooses can expect, by sweeping all squares until nothing changes.
double plain_turns(const snakes::Rules& rules);

/// The mean length of lone games of Chutes, on one core with the standard generator.
double plain_chutes(int games);

/// The first player's chance with bumps and choices, by sweeping all positions until nothing changes.
double plain_duel(const snakes::Rules& rules);

} // namespace pegs::bench
