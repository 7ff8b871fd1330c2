#pragma once

#include "rules/game.hpp"
#include "rules/snakes/rules.hpp"

namespace pegs::snakes {

/// What one move did.
struct Event {
    int player = 0;
    Roll roll;
    bool picked = false;      ///< The move chose how to use a roll that was already made.
    std::optional<Walk> walk; ///< Nothing if the roll left the player a choice.
    std::vector<int> bumped;  ///< The players who were sent to the start.
    bool again = false;
    bool won = false;
};

/// A game of Snakes and Ladders: where the tokens are, and whose roll it is.
class Game {
public:
    using Rules = snakes::Rules;
    using Event = snakes::Event;
    static constexpr int usual_players = 2;

    /// Throws `Unplayable` if the rules have an obstacle.
    Game(Rules rules, int players);

    const Rules& rules() const { return rules_; }
    const std::vector<int>& squares() const { return squares_; }
    int players() const { return count_of(squares_); }
    /// The winner, once there is one.
    int to_move() const { return to_move_; }
    /// The rolls that the player to move has already used this turn.
    int earlier_rolls() const { return earlier_rolls_; }
    /// Counted from 1.
    int round() const { return round_; }
    bool over() const { return nth(squares_, to_move_) == rules_.board.squares(); }
    std::vector<int> winners() const { return over() ? std::vector{to_move_} : std::vector<int>{}; }

    std::vector<Dice> dice_on_offer() const;
    /// The walks that the player must now choose between, longest first. No two land alike.
    const std::vector<Walk>& choices() const { return choices_; }
    /// The steps of each choice.
    std::vector<int> picks() const { return mapped(choices_, &Walk::steps); }
    std::optional<Refusal> check(const Move& move) const;
    Event apply(const Move& move);

    /// "0:31 1:1"
    std::string positions_text() const;

private:
    void offer(const Roll& roll);
    Event take(Walk way, bool picked);

    Rules rules_;
    std::vector<int> squares_;
    int to_move_ = 0;
    int earlier_rolls_ = 0;
    int round_ = 1;
    Roll roll_;
    std::vector<Walk> choices_;
};

static_assert(DiceGame<Game>);

} // namespace pegs::snakes
