#pragma once

#include "rules/game.hpp"
#include "rules/snakes/rules.hpp"

namespace pegs::snakes {

/// What one move did.
struct Event {
    int player = 0;
    Roll roll;
    Walk walk;
    bool again = false;
    bool won = false;
};

/// A game of Snakes and Ladders: where the tokens are, and whose roll it is.
class Game {
public:
    using Rules = snakes::Rules;
    using Event = snakes::Event;

    Game(Rules rules, int players);

    const Rules& rules() const { return rules_; }
    const std::vector<int>& squares() const { return squares_; }
    int players() const { return static_cast<int>(squares_.size()); }
    /// The winner, once there is one.
    int to_move() const { return to_move_; }
    /// Counted from 1.
    int round() const { return round_; }
    bool over() const { return squares_[to_move_] == rules_.board.squares(); }
    std::vector<int> winners() const;

    std::vector<Dice> dice_on_offer() const;
    static std::vector<int> picks() { return {}; }
    std::optional<Refusal> check(const Move& move) const;
    Event apply(const Move& move);

    /// "0:31 1:1"
    std::string positions_text() const;

private:
    void end_turn();

    Rules rules_;
    std::vector<int> squares_;
    int to_move_ = 0;
    int round_ = 1;
};

static_assert(DiceGame<Game>);

} // namespace pegs::snakes
