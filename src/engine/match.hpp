#pragma once

#include "base/system.hpp"
#include "engine/setup.hpp"

namespace pegs {

/// Where a game's rolls come from: a seed, and any scripted rolls that stand in for its first ones.
struct DiceCup {
    Seed seed = 0;
    std::vector<Roll> script;
    bool chosen = false; ///< Somebody asked for this seed, and so may want it again.

    /// Roll number `n`. The seed supplies any face that the script lacks or these dice do not have.
    Roll draw(std::size_t n, Dice dice) const;

    /// Fresh dice for the next game, keeping the scripted rolls that `used` rolls did not reach.
    DiceCup after(std::size_t used) const;

    bool operator==(const DiceCup&) const = default;
};

/// A seed from the system's entropy, short enough to read out to a class.
Seed random_seed();

/// A game in progress. Clicks, keys, typed lines and bots all end as a `Move` handed to `play`.
class Match {
public:
    Match(Setup setup, DiceCup cup);

    const GameInfo& info() const { return setup_.game(); }
    const Setup& setup() const { return setup_; }
    const DiceCup& cup() const { return cup_; }
    const AnyGame& game() const { return game_; }
    const std::vector<Move>& moves() const { return moves_; }
    bool begins_with(const Match& other) const {
        return std::ranges::mismatch(other.moves_, moves_).in1 == other.moves_.end();
    }
    /// What the latest move did. Null before the first.
    template <class Event>
    const Event* last_event() const {
        return std::any_cast<Event>(&last_event_);
    }

    const Seat& seat_to_move() const { return nth(setup_.seats, game_.to_move()); }
    bool computer_to_move() const { return !game_.over() && seat_to_move().is_computer(); }
    bool under_way() const { return !moves_.empty() && !game_.over(); }

    /// It was taken back to try again, so its players may know the rolls to come.
    bool practice() const { return practice_; }
    /// Its first `kept` moves under another setup, which must allow them.
    Match replayed(Setup setup, std::size_t kept) const;
    /// The same match with only its first `kept` moves.
    Match cut_to(std::size_t kept) const { return replayed(setup_, kept); }
    /// The same as a practice match.
    Match taken_back_to(std::size_t kept) const;
    /// How many moves stay if the latest that may be taken back is: a pick by somebody with that aid, or else
    /// a roll that was tapped in. Neither shows anyone a roll to come.
    std::optional<std::size_t> before_slip() const;

    /// The time of its record as a finished game, if it has gone on since or its end was taken back.
    std::optional<Timestamp> reopened;

    std::size_t total_rolled() const { return total_rolled_; }
    /// The roll that these dice would show now.
    Roll next_roll(Dice dice) const { return cup_.draw(rolls_, dice); }
    /// Every roll so far.
    std::vector<Roll> rolls() const;
    /// Dice that nobody has seen yet, for the game after this one.
    DiceCup fresh_cup() const { return rolls_ == 0 ? cup_ : cup_.after(rolls_); }

    /// Throws `IllegalMove`, and changes nothing, if the game refuses the move.
    void play(const Move& move);

private:
    Setup setup_;
    DiceCup cup_;
    AnyGame game_;
    std::vector<Move> moves_;
    std::vector<int> movers_;
    std::any last_event_;
    std::size_t rolls_ = 0;
    std::size_t total_rolled_ = 0;
    bool practice_ = false;
};

/// A match as it is stored, finished or not.
struct Record {
    Match match;
    Timestamp time = 0;    ///< Of its latest move.
    bool counting = false; ///< That move is made, but its player has yet to count it out.

    bool finished() const { return match.game().over(); }
};

/// A game as it was left on the table.
struct Saved {
    Record record;
    bool takes_back = false; ///< It stands in place of a later state of the same game.

    const GameInfo& game() const { return record.match.info(); }
};

} // namespace pegs
