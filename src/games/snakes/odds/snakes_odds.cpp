#include "games/snakes/odds/snakes_odds.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes::odds {
namespace {

/// Walks whose values differ by less are equally good.
constexpr double walk_tie = 1e-9;

} // namespace

Job<SnakesOdds> SnakesOdds::solve(Rules rules, int players) {
    SnakesOdds odds(rules, players);
    const bool may_duel = players == 2 && rules.board.squares() <= Duel::most_squares;
    const double before_duel = may_duel ? 0.1 : 1;
    LoneToken lone = co_await LoneToken::solve(rules).as_part(0, 0.8 * before_duel);
    odds.lone_ = std::make_shared<LoneToken>(std::move(lone));
    Race race = co_await Race::solve(*odds.lone_).as_part(0.8 * before_duel, before_duel);
    odds.race_ = std::make_shared<Race>(std::move(race));
    // A board too long to play must be refused at once, and not after a duel on it has been solved.
    if (may_duel && !odds.independent() && odds.lone_->expected_turns() <= most_expected_turns) {
        Duel duel = co_await Duel::solve(odds.lone_->table()).as_part(before_duel, 1);
        odds.duel_ = duel.solved() ? std::make_shared<Duel>(std::move(duel)) : nullptr;
    }
    co_return odds;
}

bool SnakesOdds::independent() const {
    return !(rules_.bump && players_ > 1) && !(lone_->table().has_choices() && players_ == 2);
}

std::vector<RatedWalk> SnakesOdds::rank(const Game& game) const {
    auto rated = mapped(game.choices(), [&](const Walk& walk) {
        return RatedWalk{walk, value_of(game, walk)};
    });
    const double sign = aim_in(game) == Aim::win ? -1 : 1;
    std::ranges::stable_sort(rated, {}, [sign](const RatedWalk& one) { return sign * one.value; });
    for (RatedWalk& one : rated) {
        const double best = rated.front().value;
        one.best = one.value == best || std::abs(one.value - best) <= walk_tie;
    }
    return rated;
}

double SnakesOdds::expected_total(const Game& game, int seat) const {
    return game.turns_taken(seat) + lone_->expected_turns(nth(game.squares(), seat), 0);
}

double SnakesOdds::value_of(const Game& game, const Walk& walk) const {
    Game next = game;
    next.apply(Pick{walk.steps});
    if (aim_in(game) == Aim::win) {
        return nth(duel_chances(next), game.to_move());
    }
    // The turn under way counts, and the lone token's figure has it only if it goes on.
    const int stage = lone_->table().stage_after(next.earlier_rolls());
    return lone_->expected_turns(walk.to, stage) + (next.earlier_rolls() > 0 ? 0 : 1);
}

std::vector<double> SnakesOdds::duel_chances(const Game& game) const {
    const bool won = !game.places().empty();
    const int mover = won ? game.places().front() : game.to_move();
    const int stage = lone_->table().stage_after(game.earlier_rolls());
    const double chance =
        won ? 1 : duel_->win_chance(nth(game.squares(), mover), nth(game.squares(), 1 - mover), stage);
    return mover == 0 ? std::vector{chance, 1 - chance} : std::vector{1 - chance, chance};
}

} // namespace pegs::snakes::odds
