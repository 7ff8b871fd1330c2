#include "games/snakes/odds/snakes_odds.hpp"

#include "games/snakes/odds/sample.hpp"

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

std::vector<double> race_chances(const Race& race, const Game& game, int stage, const Watch& watch,
                                 Method& method) {
    std::vector<Race::Place> places(game.players());
    for (int order = 0; order < game.players(); ++order) {
        places[order].square = game.squares()[(game.to_move() + order) % game.players()];
    }
    places.front().stage = stage;
    RaceResult result = race.run(places, watch);
    std::rotate(result.wins.begin(), result.wins.end() - game.to_move(), result.wins.end());
    method = result.exact && method == Method::exact ? Method::exact : Method::estimated;
    return result.wins;
}

} // namespace

SnakesOdds::SnakesOdds(const Rules& rules, int players, const Watch& watch)
    : rules_(rules), players_(players), lone_(std::make_shared<LoneToken>(rules, watch.quiet())),
      race_(std::make_shared<Race>(*lone_, watch)) {
    // A board too long to play must be refused at once, and not after a duel on it has been solved.
    if (!independent() && players == 2 && rules.board.squares() <= Duel::most_squares &&
        lone_->expected_turns() <= most_expected_turns) {
        const auto duel = std::make_shared<Duel>(lone_->table(), watch);
        duel_ = duel->solved() ? duel : nullptr;
    }
}

int SnakesOdds::players() const {
    return players_;
}

Aim SnakesOdds::aim() const {
    return duel_ ? Aim::win : Aim::fewest_turns;
}

Method SnakesOdds::method() const {
    return duel_ || independent() ? Method::exact : Method::simulated;
}

const LoneToken& SnakesOdds::lone() const {
    return *lone_;
}

const Duel* SnakesOdds::duel() const {
    return duel_.get();
}

const Rules& SnakesOdds::rules() const {
    return rules_;
}

const Race& SnakesOdds::race() const {
    return *race_;
}

bool SnakesOdds::independent() const {
    return !(rules_.bump && players_ > 1) && !(lone_->table().has_choices() && players_ == 2);
}

Chances SnakesOdds::win_chances(const Game& game, const Watch& watch) const {
    const Game next = game.choices().empty() ? game : after_walk(game, rank(game).front().walk);
    Chances chances{std::vector<double>(players_), method()};
    if (next.over() || players_ == 1) {
        chances.by_seat[next.to_move()] = 1;
        chances.method = Method::exact;
    } else if (duel_) {
        chances.by_seat = duel_chances(next);
    } else if (const auto tally = independent() ? std::nullopt : sample(*this, next, live_effort, watch)) {
        chances.by_seat = tally->win_shares();
    } else {
        const int stage = lone_->table().stage_after(next.earlier_rolls());
        chances.by_seat = race_chances(*race_, next, stage, watch, chances.method);
    }
    return chances;
}

std::vector<RatedWalk> SnakesOdds::rank(const Game& game) const {
    std::vector<RatedWalk> rated;
    rated.reserve(game.choices().size());
    for (const Walk& walk : game.choices()) {
        rated.push_back({walk, value_of(game, walk)});
    }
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
