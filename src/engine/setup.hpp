#pragma once

#include "engine/any_game.hpp"

#include <map>
#include <string>

namespace pegs {

/// Who makes a seat's decisions: a person, or the computer at one of three levels.
enum class Brain {
    human,
    easy,    ///< Takes any way that is open.
    clever,  ///< Follows a rule of thumb.
    perfect, ///< Plays by the exact odds.
};

/// The odds take a person to play their best.
constexpr bool plays_best(Brain brain) {
    return brain == Brain::human || brain == Brain::perfect;
}

/// One place at the table.
struct Seat {
    static constexpr int longest_name = 40; ///< In characters, not bytes.
    static constexpr int most_in_window = 8;
    static constexpr int most_as_text = 100;

    std::string name; ///< Empty until the player chooses one.
    int token = 0;
    Brain brain = Brain::human;

    bool is_computer() const { return brain != Brain::human; }
    bool operator==(const Seat&) const = default;
};

/// Nameless human seats, with a different token each.
inline std::vector<Seat> plain_seats(int players) {
    return tabulated(players, [](int seat) { return Seat{.token = seat}; });
}

/// Ways of playing that change what people do at the table, and no rule.
struct Aids {
    bool count_yourself = false;
    bool own_dice = false;
    bool guard = false; ///< Declines a pick that would leave the roll impossible, when another would not.

    bool operator==(const Aids&) const = default;
};

/// All that the players settle before the first move.
struct Setup {
    AnyRules rules;
    std::vector<Seat> seats;
    Aids aids;

    const GameInfo& game() const { return rules.game(); }
    int players() const { return count_of(seats); }
    bool operator==(const Setup&) const = default;
};

/// At most one setup for each game.
using Setups = std::map<const GameInfo*, Setup>;

} // namespace pegs
