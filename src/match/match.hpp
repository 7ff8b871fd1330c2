#pragma once

#include "match/dice_cup.hpp"
#include "rules/game.hpp"

#include <string>

namespace pegs {

/// One place at the table.
struct Seat {
    std::string name; ///< Empty until the player chooses one.
    int token = 0;

    bool operator==(const Seat&) const = default;
};

/// Nameless seats, with a different token each.
inline std::vector<Seat> plain_seats(int players) {
    std::vector<Seat> seats(players);
    for (int seat = 0; seat < players; ++seat) {
        seats[seat].token = seat;
    }
    return seats;
}

/// All that is settled before the first move.
template <DiceGame Game>
struct Setup {
    typename Game::Rules rules;
    std::vector<Seat> seats;
    DiceCup cup;
};

/// A game in progress. Clicks, keys, typed lines and bots all end as a `Move` handed to `play`.
template <DiceGame Game>
class Match {
public:
    explicit Match(Setup<Game> setup)
        : setup_(std::move(setup)), game_(setup_.rules, static_cast<int>(setup_.seats.size())) {}

    const Setup<Game>& setup() const { return setup_; }
    const Game& game() const { return game_; }
    const std::vector<Move>& moves() const { return moves_; }
    const std::optional<typename Game::Event>& last_event() const { return last_event_; }
    bool under_way() const { return !moves_.empty() && !game_.over(); }

    /// The roll that these dice would show now.
    Roll next_roll(Dice dice) const { return setup_.cup.draw(rolls_, dice); }
    /// Dice that nobody has seen yet, for the game after this one.
    DiceCup fresh_cup() const { return rolls_ == 0 ? setup_.cup : setup_.cup.after(rolls_); }

    /// Throws `IllegalMove`, and changes nothing, if the game refuses the move.
    typename Game::Event play(const Move& move) {
        last_event_ = game_.apply(move);
        moves_.push_back(move);
        rolls_ += std::holds_alternative<Roll>(move) ? 1 : 0;
        return *last_event_;
    }

private:
    Setup<Game> setup_;
    Game game_;
    std::vector<Move> moves_;
    std::optional<typename Game::Event> last_event_;
    std::size_t rolls_ = 0;
};

} // namespace pegs
