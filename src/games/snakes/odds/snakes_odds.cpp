#include "games/snakes/odds/snakes_odds.hpp"

#include "games/snakes/odds/simulator.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes::odds {
namespace {

constexpr Effort live_effort{.most_games = 20'000, .most_rolls = 3e6};
/// Walks whose values differ by less are equally good.
constexpr double walk_tie = 1e-9;

Game after_walk(Game game, const Walk& walk) {
    game.apply(Pick{walk.steps});
    return game;
}

Job<Chances> race_chances(const SnakesOdds& odds, const Game& game) {
    std::vector<Race::Place> places(game.players());
    for (int order = 0; order < game.players(); ++order) {
        places[order].square = game.squares()[(game.to_move() + order) % game.players()];
    }
    places.front().stage = odds.lone().table().stage_after(game.earlier_rolls());
    RaceResult result = co_await odds.race().run(places).as_part();
    std::rotate(result.wins.begin(), result.wins.end() - game.to_move(), result.wins.end());
    const bool exact = result.exact && odds.independent();
    co_return Chances{result.wins, exact ? Method::exact : Method::estimated};
}

} // namespace

Job<SnakesOdds> SnakesOdds::solve(Rules rules, int players) {
    SnakesOdds odds(rules, players);
    LoneToken lone = co_await LoneToken::solve(rules);
    odds.lone_ = std::make_shared<LoneToken>(std::move(lone));
    Race race = co_await Race::solve(*odds.lone_);
    odds.race_ = std::make_shared<Race>(std::move(race));
    // A board too long to play must be refused at once, and not after a duel on it has been solved.
    if (!odds.independent() && players == 2 && rules.board.squares() <= Duel::most_squares &&
        odds.lone_->expected_turns() <= most_expected_turns) {
        Duel duel = co_await Duel::solve(odds.lone_->table()).as_part();
        odds.duel_ = duel.solved() ? std::make_shared<Duel>(std::move(duel)) : nullptr;
    }
    co_return odds;
}

bool SnakesOdds::independent() const {
    return !(rules_.bump && players_ > 1) && !(lone_->table().has_choices() && players_ == 2);
}

Job<Chances> SnakesOdds::win_chances(Game game) const {
    if (!game.choices().empty()) {
        game = after_walk(game, rank(game).front().walk);
    }
    if (game.over() || players_ == 1) {
        Chances chances{std::vector<double>(players_)};
        chances.by_seat[game.to_move()] = 1;
        co_return chances;
    }
    if (duel_) {
        co_return Chances{duel_chances(game)};
    }
    if (!independent()) {
        const std::optional<SnakesTally> tally = co_await sample(*this, game, live_effort).as_part();
        if (tally) {
            co_return Chances{tally->win_shares(), Method::simulated};
        }
    }
    co_return co_await race_chances(*this, game).as_part();
}

std::vector<RatedWalk> SnakesOdds::rank(const Game& game) const {
    auto rated = mapped(game.choices(), [&](const Walk& walk) {
        return RatedWalk{walk, value_of(game, walk)};
    });
    const double sign = aim() == Aim::win ? -1 : 1;
    std::ranges::stable_sort(rated, {}, [sign](const RatedWalk& one) { return sign * one.value; });
    for (RatedWalk& one : rated) {
        const double best = rated.front().value;
        one.best = one.value == best || std::abs(one.value - best) <= walk_tie;
    }
    return rated;
}

double SnakesOdds::expected_total(const Game& game, int seat) const {
    const int taken = game.round() - (game.over() && seat <= game.to_move() ? 0 : 1);
    return taken + lone_->expected_turns(game.squares()[seat], 0);
}

double SnakesOdds::value_of(const Game& game, const Walk& walk) const {
    const Game next = after_walk(game, walk);
    if (duel_) {
        return duel_chances(next)[game.to_move()];
    }
    // The turn under way counts, and the lone token's figure has it only if it goes on.
    const int stage = lone_->table().stage_after(next.earlier_rolls());
    return lone_->expected_turns(walk.to, stage) + (next.earlier_rolls() > 0 ? 0 : 1);
}

std::vector<double> SnakesOdds::duel_chances(const Game& game) const {
    const int mover = game.to_move();
    const int stage = lone_->table().stage_after(game.earlier_rolls());
    const double chance =
        game.over() ? 1 : duel_->win_chance(game.squares()[mover], game.squares()[1 - mover], stage);
    return mover == 0 ? std::vector{chance, 1 - chance} : std::vector{1 - chance, chance};
}

} // namespace pegs::snakes::odds
