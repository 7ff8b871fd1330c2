#include "games/snakes/odds/simulator.hpp"

namespace pegs::snakes::odds {
namespace {

constexpr Effort live_effort{.most_games = 20'000, .most_rolls = 3e6};

Job<Chances> race_chances(const SnakesOdds& odds, const Game& game, bool all_best) {
    auto places = tabulated(game.players(), [&](int order) {
        return Race::Place{nth(game.squares(), (game.to_move() + order) % game.players())};
    });
    places.front().stage = odds.lone().table().stage_after(game.earlier_rolls());
    RaceResult result = co_await odds.race().run(places).as_part();
    std::rotate(result.wins.begin(), result.wins.end() - game.to_move(), result.wins.end());
    const bool exact = result.exact && odds.independent() && all_best;
    co_return Chances{result.wins, exact ? Method::exact : Method::estimated};
}

/// The mean over the moves that an easy or a clever computer may now make.
Job<Chances> chances_by_habit(const SnakesOdds& odds, const Game& game, const Brains& brains) {
    const std::vector<int> picks = habitual_picks(nth(brains, game.to_move()), game);
    Chances mean{std::vector<double>(brains.size())};
    for (const int pick : picks) {
        Game next = game;
        next.apply(Pick{pick});
        const Chances after = co_await odds.win_chances(next, brains);
        mean.method = std::max(mean.method, after.method);
        for (std::size_t seat = 0; seat < brains.size(); ++seat) {
            mean.by_seat[seat] += after.by_seat[seat] / count_of(picks);
        }
    }
    co_return mean;
}

} // namespace

std::vector<int> habitual_picks(Brain brain, const Game& game) {
    const Walk furthest = std::ranges::max(game.choices(), {}, &Walk::to);
    const bool wins = furthest.to == game.rules().board.squares();
    return goes_furthest(brain, wins) ? std::vector(1, furthest.steps) : game.picks();
}

Job<Chances> SnakesOdds::win_chances(Game game, Brains brains) const {
    if (!lone_->table().has_choices()) {
        brains.clear();
    }
    brains.resize(to_size(players_), Brain::perfect);
    const bool all_best = std::ranges::all_of(brains, plays_best);
    if (!game.choices().empty() && !plays_best(nth(brains, game.to_move()))) {
        co_return co_await chances_by_habit(*this, game, brains);
    }
    if (!game.choices().empty()) {
        game.apply(Pick{rank(game).front().walk.steps});
    }
    if (!game.places().empty() || players_ == 1) {
        Chances chances{std::vector<double>(to_size(players_))};
        nth(chances.by_seat, players_ == 1 ? 0 : game.places().front()) = 1;
        co_return chances;
    }
    if (duel_ && all_best) {
        co_return Chances{duel_chances(game)};
    }
    if (!independent() || !all_best) {
        const std::optional<SnakesTally> tally = co_await sample(*this, game, live_effort, brains).as_part();
        if (tally) {
            co_return Chances{tally->win_shares(), Method::simulated, false, tally->games};
        }
    }
    co_return co_await race_chances(*this, game, all_best).as_part();
}

} // namespace pegs::snakes::odds
