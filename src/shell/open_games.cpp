#include "shell/open_games.hpp"

#include "games/elimination/words.hpp"
#include "games/snakes/words.hpp"

namespace pegs {
namespace {

template <DiceGame Game>
Match<Game> first_match(const Launch& launch) {
    const Setup<Game> usual{};
    return {launch.game == kind_of<Game> ? of<Game>(launch.setups).value_or(usual) : usual, launch.cup};
}

} // namespace

OpenGames::OpenGames(const Launch& launch, const std::vector<store::Saved>& saved)
    : matches_{first_match<snakes::Game>(launch), first_match<elimination::Game>(launch)} {
    for (const store::Saved& one : saved) {
        if (launch.game == one.game()) {
            set_aside_ = one;
        } else {
            restore(one);
        }
    }
}

Seed OpenGames::seed(GameKind game) const {
    return with_game(game, [this]<class Game>() { return of<Game>(matches_).cup().seed; });
}

std::optional<std::string> OpenGames::standing(GameKind game) const {
    return with_game(game, [this]<class Game>() -> std::optional<std::string> {
        const Match<Game>& match = of<Game>(matches_);
        if (!match.under_way()) {
            return std::nullopt;
        }
        if constexpr (kind_of<Game> == GameKind::snakes) {
            return snakes::standing(match, count_is_owed_);
        } else {
            return elimination::standing(match);
        }
    });
}

store::Saved OpenGames::commit(GameKind game, bool counting) {
    if (set_aside_ && set_aside_->game() == game) {
        set_aside_.reset();
    }
    return with_game(game, [&]<class Game>() {
        const Match<Game>& match = of<Game>(matches_);
        const bool owed = counting && match.under_way();
        if constexpr (kind_of<Game> == GameKind::snakes) {
            count_is_owed_ = owed;
        }
        return store::Saved{{match, calendar_time()}, owed};
    });
}

void OpenGames::restore_set_aside() {
    if (const std::optional<store::Saved> saved = std::exchange(set_aside_, std::nullopt)) {
        restore(*saved);
    }
}

void OpenGames::restore(const store::Saved& saved) {
    with_game(saved.game(), [&]<class Game>() {
        of<Game>(unused_cups_) = of<Game>(matches_).cup();
        of<Game>(matches_) = std::get<Match<Game>>(saved.record.match);
        if constexpr (kind_of<Game> == GameKind::snakes) {
            count_is_owed_ = saved.counting;
        }
    });
}

} // namespace pegs
