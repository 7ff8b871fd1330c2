#pragma once

#include "base/worker.hpp"
#include "engine/chances.hpp"
#include "engine/setup.hpp"
#include "rules/elimination/game.hpp"
#include "rules/snakes/game.hpp"
#include "ui/page.hpp"

#include <variant>

namespace pegs {

/// How long a game of Snakes and Ladders is expected to last.
struct LengthForecast {
    double rounds = 0;
    double minutes = 0;
    Method method = Method::exact;
};

/// A board that takes too long to be worth solving.
struct EndlessForecast {};

/// What best play makes of a fresh board of Elimination.
struct ScoreForecast {
    Aim aim = Aim::win;
    double win_chance = 0;
    double score = 0;
    double minutes = 0; ///< Of the whole game.
};

using Prospect = std::variant<LengthForecast, EndlessForecast, ScoreForecast>;

/// What to expect of a setup, worked out in the background.
template <DiceGame Game>
class Forecast {
public:
    /// A change of rules or of the count of players drops the old figures at once.
    void put(ui::Page& page, Rect box, Worker& worker, const Setup<Game>& setup);

private:
    typename Game::Rules rules_;
    int players_ = 0;
    Task<Prospect> prospect_;
};

} // namespace pegs
