#pragma once

#include "rules/elimination/pegboard.hpp"

namespace pegs::elimination {

/// What one move did.
struct Event {
    int player = 0;
    Move move;
    Pegboard board; ///< As the move left it.
};

/// A game of Elimination.
class Game {
public:
    using Rules = elimination::Rules;
    using Event = elimination::Event;

    Game(const Rules& rules, int players);

    const Rules& rules() const { return board_.rules(); }
    const Pegboard& board() const { return board_; }
    static int to_move() { return 0; }
    bool over() const { return board_.finished(); }
    std::vector<int> winners() const;

    std::vector<Dice> dice_on_offer() const;
    /// The holes that would take a peg, even one that leads nowhere.
    std::vector<int> picks() const;
    std::optional<Refusal> check(const Move& move) const { return board_.check(move); }
    Event apply(const Move& move);

private:
    Pegboard board_;
};

static_assert(DiceGame<Game>);

} // namespace pegs::elimination
