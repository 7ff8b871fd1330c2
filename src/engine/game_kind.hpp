#pragma once

#include "rules/elimination/game.hpp"
#include "rules/snakes/game.hpp"

#include <string_view>

namespace pegs {

/// The games in the box.
enum class GameKind { snakes, elimination };

inline constexpr std::array all_games{GameKind::snakes, GameKind::elimination};

/// A game's name on the command line, in the trace and in files.
constexpr std::string_view id_of(GameKind game) {
    return game == GameKind::snakes ? "snakes" : "elimination";
}

template <DiceGame Game>
constexpr GameKind kind_of = std::same_as<Game, snakes::Game> ? GameKind::snakes : GameKind::elimination;

/// Calls a template for a game that is known only at run time: `with_game(kind, [&]<class Game>() {...})`.
template <class Action>
auto with_game(GameKind game, Action action) {
    return game == GameKind::snakes ? action.template operator()<snakes::Game>()
                                    : action.template operator()<elimination::Game>();
}

/// One of something for each game.
template <template <class> class Of>
struct PerGame {
    Of<snakes::Game> snakes;
    Of<elimination::Game> elimination;

    bool operator==(const PerGame&) const = default;
};

/// The member of a `PerGame` that belongs to one game.
template <DiceGame Game, class Both>
auto& of(Both& both) {
    if constexpr (kind_of<Game> == GameKind::snakes) {
        return both.snakes;
    } else {
        return both.elimination;
    }
}

} // namespace pegs
