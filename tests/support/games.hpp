#pragma once

#include "engine/session.hpp"
#include "games/elimination/info/info.hpp"
#include "games/snakes/info/info.hpp"
#include "store/data_folder.hpp"
#include "store/history/history.hpp"

namespace pegs::test {

inline Games both_games() {
    return {&snakes::info(), &elimination::info()};
}

inline store::DataFolder data_folder(const std::filesystem::path& root) {
    return {root, both_games()};
}

inline store::History history_in(const std::filesystem::path& folder) {
    return {folder, both_games()};
}

template <DiceGame Game>
const GameInfo& info_of() {
    return std::same_as<Game, snakes::Game> ? snakes::info() : elimination::info();
}

/// Aids for every person at a table, and its dice.
struct TableAids {
    bool count_yourself = false;
    bool own_dice = false;
    bool guard = false;
    bool take_back = false;

    static TableAids of(const Setup& setup) {
        return {setup.anyone_has(&Aids::count_yourself), setup.own_dice, setup.anyone_has(&Aids::guard),
                setup.anyone_has(&Aids::take_back)};
    }
    bool operator==(const TableAids&) const = default;
};

/// A `Setup` whose rules a test can spell out.
template <DiceGame Game>
struct SetupOf {
    typename Game::Rules rules;
    std::vector<Seat> seats = plain_seats(Game::usual_players);
    TableAids aids;
    Series series;

    operator Setup() const {
        Setup setup{AnyRules::of<Game>(info_of<Game>(), rules), seats, aids.own_dice, series};
        for (Seat& seat : setup.seats) {
            if (!seat.is_computer() && seat.aids == Aids{}) {
                seat.aids = {aids.count_yourself, aids.guard, aids.take_back};
            }
        }
        return setup;
    }
};

inline Setups setups_of(const std::vector<Setup>& all) {
    Setups setups;
    for (const Setup& setup : all) {
        setups.emplace(&setup.game(), setup);
    }
    return setups;
}

/// A `Match` whose game a test can look into.
template <DiceGame Game>
class MatchOf : public Match {
public:
    MatchOf(const SetupOf<Game>& setup, DiceCup cup) : Match(setup, std::move(cup)) {}
    MatchOf(Match match) : Match(std::move(match)) {}

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the same game, with its type.
    const Game& game() const { return Match::game().template as<Game>(); }
};

template <DiceGame Game>
SharedSolver solved(const typename Game::Rules& rules, int players) {
    return info_of<Game>().solve(AnyRules::of<Game>(info_of<Game>(), rules), players).finish();
}

/// A whole game, with the computer playing every seat at one level. Only a perfect one needs the solver.
template <DiceGame Game>
MatchOf<Game> played_out(const typename Game::Rules& rules, int players, Seed seed, Brain brain = Brain::easy,
                         const Solver* solver = nullptr) {
    MatchOf<Game> match({rules, plain_seats(players)}, {seed});
    while (!match.game().over()) {
        match.play(computer_move(match, brain, solver).value());
    }
    return match;
}

} // namespace pegs::test
