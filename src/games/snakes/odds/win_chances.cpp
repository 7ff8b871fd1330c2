#include "games/snakes/odds/simulator.hpp"

namespace pegs::snakes::odds {
namespace {

constexpr Effort live_effort{.most_games = 20'000, .most_rolls = 3e6};
Job<Chances> race_chances(const SnakesOdds& odds, const Game& game) {
    auto places = tabulated(game.players(), [&](int order) {
        return Race::Place{nth(game.squares(), (game.to_move() + order) % game.players())};
    });
    places.front().stage = odds.lone().table().stage_after(game.earlier_rolls());
    RaceResult result = co_await odds.race().run(places).as_part();
    std::rotate(result.wins.begin(), result.wins.end() - game.to_move(), result.wins.end());
    const bool exact = result.exact && odds.independent();
    co_return Chances{result.wins, exact ? Method::exact : Method::estimated};
}

} // namespace

Job<Chances> SnakesOdds::win_chances(Game game) const {
    if (!game.choices().empty()) {
        game.apply(Pick{rank(game).front().walk.steps});
    }
    if (game.over() || players_ == 1) {
        Chances chances{std::vector<double>(to_size(players_))};
        nth(chances.by_seat, game.to_move()) = 1;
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

} // namespace pegs::snakes::odds
