#pragma once

#include "games/elimination/odds/match_totals.hpp"

// No player's boards depend on another's. So each seat's match can be played out as if the others never ended
// it, and its end written as one number, its fate. The lowest fate wins. In a plain match that is the total.
// An outright win lies below 0, the sooner the lower, and a knockout far above, the later the lower.
namespace pegs::elimination::odds {

/// More rounds than a knockout can last with any chance worth counting.
constexpr int longest_match = 16'000;

/// What is still to come for one seat.
struct Prospect {
    Totals so_far;        ///< The total or the outright win, once the board in hand, if any, is finished.
    int fresh_boards = 0; ///< At most.
    std::shared_ptr<const Totals> fresh; ///< How each of those may end.
    int next_round = 0;                  ///< That of the first of them, counted from this one.
    int order = 0;                       ///< In each round, where that decides who wins outright first.

    bool operator==(const Prospect&) const = default;
};

Score outright_win(int round, int order);

/// The fate of a seat that has one of its `so_far`, if `next_score` gives its fresh boards.
Score fate_of(const Rules& rules, const Prospect& seat, Score so_far,
              const std::function<Score()>& next_score);

/// The scores with which a match goes on.
Totals short_of_winning(const Rules& rules, Totals board);

/// The chance of each fate in a match of so many rounds. `run` has the totals of the fresh boards, each short
/// of winning. Null if there are too many.
Job<std::shared_ptr<const Totals>> fates_by_rounds(const Rules& rules, const Prospect& seat,
                                                   const Totals& run);
Job<std::shared_ptr<const Totals>> fates_by_knockout(const Rules& rules, const Prospect& seat);

} // namespace pegs::elimination::odds
