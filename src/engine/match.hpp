#pragma once

#include "engine/dice_cup.hpp"
#include "engine/setup.hpp"

namespace pegs {

/// A game in progress. Clicks, keys, typed lines and bots all end as a `Move` handed to `play`.
template <DiceGame Game>
class Match {
public:
    Match(Setup<Game> setup, DiceCup cup)
        : setup_(std::move(setup)), cup_(std::move(cup)),
          game_(setup_.rules, static_cast<int>(setup_.seats.size())) {}

    const Setup<Game>& setup() const { return setup_; }
    const DiceCup& cup() const { return cup_; }
    const Game& game() const { return game_; }
    const std::vector<Move>& moves() const { return moves_; }
    const std::optional<typename Game::Event>& last_event() const { return last_event_; }
    const Seat& seat_to_move() const { return setup_.seats[game_.to_move()]; }
    bool computer_to_move() const { return !game_.over() && seat_to_move().is_computer(); }
    bool under_way() const { return !moves_.empty() && !game_.over(); }

    /// It was taken back to try again, so its players may know the rolls to come.
    bool practice() const { return practice_; }
    /// A practice match with only the first `kept` moves.
    Match taken_back_to(std::size_t kept) const {
        Match earlier(setup_, cup_);
        earlier.practice_ = true;
        for (std::size_t move = 0; move < kept; ++move) {
            earlier.play(moves_.at(move));
        }
        return earlier;
    }

    std::size_t total_rolled() const { return total_rolled_; }
    /// The roll that these dice would show now.
    Roll next_roll(Dice dice) const { return cup_.draw(rolls_, dice); }
    /// Dice that nobody has seen yet, for the game after this one.
    DiceCup fresh_cup() const { return rolls_ == 0 ? cup_ : cup_.after(rolls_); }

    /// Throws `IllegalMove`, and changes nothing, if the game refuses the move.
    typename Game::Event play(const Move& move) {
        last_event_ = game_.apply(move);
        moves_.push_back(move);
        if (const auto* roll = std::get_if<Roll>(&move)) {
            ++rolls_;
            total_rolled_ += roll->total();
        }
        return *last_event_;
    }

private:
    Setup<Game> setup_;
    DiceCup cup_;
    Game game_;
    std::vector<Move> moves_;
    std::optional<typename Game::Event> last_event_;
    std::size_t rolls_ = 0;
    std::size_t total_rolled_ = 0;
    bool practice_ = false;
};

} // namespace pegs
