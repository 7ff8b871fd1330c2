#pragma once

#include "base/worker.hpp"
#include "games/elimination/info/info.hpp"
#include "store/data_folder.hpp"
#include "store/history/summary.hpp"

namespace pegs::elimination {

/// Games that may be compared: played alone by one player, with the same rules and the same kind of dice.
struct Contest {
    Rules rules;
    store::Standing standing = store::Standing::fair;
    std::optional<Seat> seat; ///< With none, any person.
    People people;            ///< Who may have had other names.
    /// The time and the seed of a game that is left out.
    std::optional<std::pair<Timestamp, Seed>> besides;
};

/// A person's decision that best play would have made another way.
struct Mistake {
    Pegboard board; ///< With the roll to be pegged, or else with the dice to be chosen.
    Aim aim = Aim::win;
    double cost = 0; ///< As a part of what a fresh board is worth, so that chances and scores compare.
};

/// What the history tells of getting better. It only reads, and each file only once, so that it costs little
/// to ask after every game.
class PastGames {
public:
    static constexpr int most_mistakes = 10;
    static constexpr int games_searched = 50;

    PastGames(const store::DataFolder& folder, Worker& worker);

    Task<std::optional<Score>> best_score(Contest contest) const;
    /// From the latest games, costliest first, and no position twice.
    Task<std::vector<Mistake>> mistakes() const;

    struct Known;

private:
    std::shared_ptr<Known> known_; ///< Only the worker's jobs touch it.
    Worker& worker_;
};

} // namespace pegs::elimination
