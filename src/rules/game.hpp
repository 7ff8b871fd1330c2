#pragma once

#include "rules/dice.hpp"

#include <concepts>
#include <optional>
#include <stdexcept>
#include <variant>
#include <vector>

namespace pegs {

/// A player's decision: one of the numbers that the game has on offer.
struct Pick {
    int number = 0;
    bool operator==(const Pick&) const = default;
};

/// Everything that can happen in a game. The rules are told the faces; they never roll.
using Move = std::variant<Roll, Pick>;

/// "roll 6+6" or "pick 4", and back.
std::string move_text(const Move& move);
std::optional<Move> parse_move(std::string_view text);

/// Why a move changes nothing.
enum class Refusal {
    outside,    ///< No such number is on offer.
    taken,      ///< The number has been used up.
    no_roll,    ///< The dice must be rolled first.
    too_big,    ///< The number is larger than what is left of the roll.
    pick_due,   ///< The last roll must be used first.
    wrong_dice, ///< These faces cannot come from the dice on offer.
    game_over,
};

/// Thrown by `apply` for a move that `check` refuses.
struct IllegalMove : std::logic_error {
    explicit IllegalMove(Refusal reason) : std::logic_error("illegal move"), why(reason) {}
    Refusal why;
};

inline void throw_if(std::optional<Refusal> refusal) {
    if (refusal) {
        throw IllegalMove(*refusal);
    }
}

inline void require_starter(int players, int first) {
    if (first < 0 || first >= players) {
        throw std::invalid_argument("a game needs a player to start it");
    }
}

/// What a match, a bot and the shared tests need of a game. Until it is over, exactly one of
/// `dice_on_offer` and `picks` is not empty.
template <class G>
concept DiceGame = requires(G game, const G seen, typename G::Rules rules, Move move) {
    G(rules, 2, 1); // So many players, and the seat that starts.
    { G::usual_players } -> std::convertible_to<int>;
    { seen.players() } -> std::same_as<int>;
    { seen.round() } -> std::same_as<int>;
    { seen.to_move() } -> std::same_as<int>;
    { seen.dice_on_offer() } -> std::same_as<std::vector<Dice>>;
    { seen.picks() } -> std::same_as<std::vector<int>>;
    { seen.check(move) } -> std::same_as<std::optional<Refusal>>;
    { game.apply(move) } -> std::same_as<typename G::Event>;
    { seen.over() } -> std::same_as<bool>;
    { seen.winners() } -> std::same_as<std::vector<int>>;
};

} // namespace pegs
