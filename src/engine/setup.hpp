#pragma once

#include "engine/any_game.hpp"

#include <array>
#include <map>
#include <string>
#include <string_view>

namespace pegs {

/// Who makes a seat's decisions: a person, or the computer at one of three levels.
enum class Brain {
    human,
    easy,    ///< Takes any way that is open.
    clever,  ///< Follows a rule of thumb.
    perfect, ///< Plays by the exact odds.
};

/// As files spell them.
constexpr std::array<std::string_view, 4> brain_ids{"human", "easy", "clever", "perfect"};

/// The odds take a person to play their best.
constexpr bool plays_best(Brain brain) {
    return brain == Brain::human || brain == Brain::perfect;
}

/// Help that one person has, and that changes no rule.
struct Aids {
    bool count_yourself = false;
    bool guard = false;     ///< Declines a pick that would leave the roll impossible, when another would not.
    bool take_back = false; ///< A pick can be undone until the next roll.

    bool operator==(const Aids&) const = default;
};

/// One place at the table.
struct Seat {
    static constexpr int longest_name = 40; ///< In characters, not bytes.
    static constexpr int most_in_window = 8;
    static constexpr int most_as_text = 100;

    std::string name; ///< Empty until the player chooses one.
    int token = 0;
    Brain brain = Brain::human;
    Aids aids; ///< A computer has none.

    bool is_computer() const { return brain != Brain::human; }
    bool operator==(const Seat&) const = default;
};

using Seats = std::vector<Seat>;

/// Nameless human seats, with a different token each.
inline Seats plain_seats(int players) {
    return tabulated(players, [](int seat) { return Seat{.token = seat}; });
}

/// A game's place among those that the same players play one after another.
struct Series {
    bool take_turns = false; ///< Each game is started by the next player.
    int first = 0;
    std::vector<int> wins;  ///< By seat, in the earlier games. Empty in the first.
    bool played_on = false; ///< The game's `play_on` rule is on for this game only.

    bool operator==(const Series&) const = default;
};

/// All that the players settle before the first move.
struct Setup {
    AnyRules rules;
    Seats seats;
    bool own_dice = false; ///< People roll real dice, and tap in what they show.
    Series series;

    const GameInfo& game() const { return rules.game(); }
    int players() const { return count_of(seats); }
    AnyGame start() const { return rules.start(players(), series.first); }
    bool anyone_has(bool Aids::*aid) const {
        return std::ranges::any_of(seats, [aid](const Seat& seat) { return seat.aids.*aid; });
    }
    bool operator==(const Setup&) const = default;
};

/// At most one setup for each game.
using Setups = std::map<const GameInfo*, Setup>;

} // namespace pegs
