#pragma once

#include "engine/launch.hpp"
#include "engine/match.hpp"
#include "store/save/slot.hpp"

#include <utility>

namespace pegs {

/// The match of each game that Continue would open, and the dice that the next one will get.
class OpenGames {
public:
    /// Takes up the `saved` games, but sets aside one that the command line starts afresh.
    OpenGames(const Launch& launch, const std::vector<store::Saved>& saved);

    PerGame<Match>& matches() { return matches_; }
    const PerGame<Match>& matches() const { return matches_; }
    Seed seed(GameKind game) const;
    /// Where a game stands, or nothing if it is not under way.
    std::optional<std::string> standing(GameKind game) const;
    /// Snakes and Ladders was left in the middle of a count.
    bool count_is_owed() const { return count_is_owed_; }

    /// A seed that the players asked for. The next new game uses it up.
    std::optional<Seed> next_seed() const { return next_seed_; }
    void set_next_seed(std::optional<Seed> seed) { next_seed_ = seed; }

    template <DiceGame Game>
    DiceCup next_cup() const {
        return next_seed_ ? DiceCup{*next_seed_}
                          : of<Game>(unused_cups_).value_or(of<Game>(matches_).fresh_cup());
    }

    /// Returns whether the saved game is now out of date.
    template <DiceGame Game>
    bool replace(const Match<Game>& match) {
        of<Game>(unused_cups_).reset();
        next_seed_.reset();
        return std::exchange(of<Game>(matches_), match).under_way() || match.under_way();
    }

    /// The game as it is about to be saved, in the place of any that was set aside.
    store::Saved commit(GameKind game, bool counting);
    /// Brings back the game that was set aside, unless one has been saved in its place.
    void restore_set_aside();

private:
    template <class Game>
    using MaybeCup = std::optional<DiceCup>;

    void restore(const store::Saved& saved);

    PerGame<Match> matches_;
    PerGame<MaybeCup> unused_cups_; ///< Meant for a new game, where a saved one came first.
    std::optional<store::Saved> set_aside_;
    bool count_is_owed_ = false;
    std::optional<Seed> next_seed_;
};

} // namespace pegs
