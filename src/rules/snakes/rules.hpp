#pragma once

#include "rules/dice.hpp"
#include "rules/house_rule.hpp"
#include "rules/snakes/board.hpp"

#include <tuple>

namespace pegs::snakes {

/// What becomes of a roll that would pass the last square.
enum class Finish { bounce, exact, pass };
/// What earns another roll.
enum class Again { doubles, six, never };
/// What lets a token leave the start.
enum class Enter { any, six };
/// What becomes of a turn's third roll if it would earn a fourth.
enum class ThirdRoll { play, forfeit, restart };

/// What a game is played with. The defaults are the classic game.
struct Rules {
    Board board = classic_board();
    Dice dice;
    int start = 1; ///< 0 is beside the board.
    Finish finish = Finish::bounce;
    Again again = Again::doubles;
    Enter enter = Enter::any;
    ThirdRoll third_roll = ThirdRoll::play;
    bool bump = false;
    bool choose = false;
    bool places = false; ///< The game goes on until every token is home.

    bool operator==(const Rules&) const = default;
};

/// One way to use a roll, and all that the rules need to know of its faces.
struct Stride {
    int steps = 0;
    bool six = false;
    bool earns_another = false;

    bool operator==(const Stride&) const = default;
    bool operator<(const Stride& other) const {
        return std::tie(steps, six, earns_another) < std::tie(other.steps, other.six, other.earns_another);
    }
};

/// By the total and, where the player chooses, by each single die, longest first.
std::vector<Stride> strides(const Rules& rules, const Roll& roll);

/// Why a token does not count out its steps.
enum class Hold { none, needs_six, overshoots, third_roll_void, third_roll_restart };

/// One token's way over the board.
struct Walk {
    int from = 0;
    int steps = 0;
    int landed = 0; ///< Where the counting ends. A held token counts nothing.
    int to = 0;     ///< Where the token rests, after any jump or restart.
    Hold hold = Hold::none;
    bool bounced = false;
    bool again = false; ///< The turn goes on, unless the game is won.

    bool moved() const { return hold == Hold::none; }
    bool climbed() const { return moved() && to > landed; }
    bool slid() const { return moved() && to < landed; }
};

/// `earlier_rolls` counts those of this turn.
Walk walk(const Rules& rules, int from, int earlier_rolls, Stride stride);

/// How many counts of earlier rolls, from 0, a turn can have that `walk` tells apart.
int turn_stages(const Rules& rules);

/// Whether a walk sends another token, which stands on `square`, back to the start.
bool bumps(const Rules& rules, const Walk& walk, int square);

} // namespace pegs::snakes

template <>
const std::vector<pegs::HouseRule<pegs::snakes::Rules>>& pegs::house_rules();
template <>
const std::vector<pegs::Preset<pegs::snakes::Rules>>& pegs::presets();
