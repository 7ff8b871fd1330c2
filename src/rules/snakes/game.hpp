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
    int place = 0; ///< From 1, if the move took its token home.

    bool won() const { return place == 1; }
};

/// A game of Snakes and Ladders: where the tokens are, and whose roll it is.
class Game {
public:
    using Rules = snakes::Rules;
    using Event = snakes::Event;
    static constexpr int usual_players = 2;

    /// Throws `Unplayable` if the rules have an obstacle.
    Game(Rules rules, int players, int first = 0);

    const Rules& rules() const { return rules_; }
    const std::vector<int>& squares() const { return squares_; }
    int players() const { return count_of(squares_); }
    /// Once the game is over, the last to have come home.
    int to_move() const { return to_move_; }
    /// The rolls that the player to move has already used this turn.
    int earlier_rolls() const { return earlier_rolls_; }
    /// Counted from 1.
    int round() const { return turns_taken(to_move_) + (over() ? 0 : 1); }
    /// Those that have ended.
    int turns_taken(int player) const { return nth(turns_, player); }
    /// The players who are home, in the order that they came.
    const std::vector<int>& places() const { return places_; }
    bool is_home(int player) const { return nth(squares_, player) == rules_.board.squares(); }
    bool over() const { return count_of(places_) == (rules_.places ? players() : 1); }
    /// The first one home, even while the others play on.
    std::vector<int> winners() const {
        return {places_.begin(), places_.begin() + (places_.empty() ? 0 : 1)};
    }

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
    std::vector<int> turns_;
    std::vector<int> places_;
    int to_move_;
    int earlier_rolls_ = 0;
    Roll roll_;
    std::vector<Walk> choices_;
};

static_assert(DiceGame<Game>);

} // namespace pegs::snakes
