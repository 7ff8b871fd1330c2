#pragma once

#include "engine/game_info.hpp"
#include "engine/words/words.hpp"
#include "games/elimination/odds/elimination_odds.hpp"
#include "rules/elimination/game.hpp"

namespace pegs::elimination {

const GameInfo& info();
inline AnyRules any(const Rules& rules) {
    return AnyRules::of<Game>(info(), rules);
}

/// The sets that are sold as Shut the Box have hinged tiles in place of holes and pegs.
inline bool is_box(const Rules& rules) {
    return rules.one_die == OneDie::high && (rules.holes == 9 || rules.holes == Holes::most);
}

/// The detail of a `Choice`: how many dice to throw, or else a whole roll's pegs.
struct PlayChosen {
    using Play = std::variant<Dice, Holes>;

    Holes open; ///< Before it.
    Play chosen;
    Play best;
    bool dead_end = false; ///< The pegs left the rest of the roll impossible.
};

/// Gently, why a click on this hole changed nothing. A player who is `counting` is told no total.
std::string why_ignored(Refusal refusal, int hole, const Pegboard& board, bool counting = false);

/// Kindly, why Guard declined this peg. It names no total.
std::string why_guarded(int hole);

/// "1+2+7".
std::string pegs_added(Holes pegs);

/// Who is spoken to. Unless it says otherwise, that is the board's player.
struct Listener {
    bool watches = false; ///< It is a replay.
    std::string robot;    ///< The name of the computer whose board it is.

    bool plays() const { return !watches && robot.empty(); }
};

/// What is to be done with the roll on the table, or that it is done.
std::string task(const Pegboard& board, const Listener& listener, bool counting);

/// A cheer for a cleared board.
std::string all_done(const Rules& rules);
/// "Open holes: 1 and 4."
std::string still_open(const Pegboard& board);

/// A player's total, and whether they are out.
std::string standing_in_words(const Game& game, int player, const std::string& name);

/// What the board's score is made of, in a few words.
std::string score_meaning(const Pegboard& board);

/// Why a lost board could go no further.
std::string why_lost(const Pegboard& board, const Listener& listener = {});

} // namespace pegs::elimination
