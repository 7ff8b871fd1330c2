#include "games/snakes/text/playable.hpp"

#include "base/translate.hpp"
#include "console/figures.hpp"
#include "games/snakes/obstacle_words.hpp"
#include "games/snakes/odds/simulator.hpp"

namespace pegs::snakes {
namespace {

/// In a crowd, nearly every token that leaves the start can be sent back before its next turn.
void require_bumps_to_end(const Rules& rules, int players, const Watch& watch) {
    if (rules.bump && players > 2 &&
        !watch.follow(odds::trial_rounds(watch.follow(odds::SnakesOdds::solve(rules, players)),
                                         {rules, players}, odds::most_expected_turns))) {
        throw std::runtime_error(tr("With --bump, so many players keep sending each other back, and a game "
                                    "takes more than {0} rounds. Use fewer players, or leave out --bump.",
                                    static_cast<long>(odds::most_expected_turns)));
    }
}

} // namespace

void require_no_obstacle(const GameFlags& given) {
    if (!given.setups.snakes) {
        return;
    }
    const Rules& rules = given.setups.snakes->rules;
    if (const auto obstacle = snakes::find_obstacle(rules)) {
        throw std::runtime_error((given.board ? *given.board + ": " : "") + why_unplayable(*obstacle, rules) +
                                 ' ' + cure_by_flags(snakes::find_cure(rules)));
    }
}

void require_playable(const GameFlags& given, const Watch& watch) {
    require_no_obstacle(given);
    if (!given.setups.snakes || !given.may_be(GameKind::snakes)) {
        return;
    }
    if (const auto why =
            why_too_long(watch.follow(odds::LoneToken::solve(given.setups.snakes->rules)).expected_turns())) {
        throw std::runtime_error((given.board ? *given.board + ": " : "") + *why);
    }
    require_bumps_to_end(given.setups.snakes->rules, static_cast<int>(given.setups.snakes->seats.size()),
                         watch);
}

std::optional<std::string> why_too_long(double expected_turns) {
    if (expected_turns <= odds::most_expected_turns) {
        return std::nullopt;
    }
    return tr("This board is too long to play or simulate. Expected turns: {0}, where the limit is {1}. "
              "Take away some snakes, or add ladders.",
              decimal_text(expected_turns), static_cast<long>(odds::most_expected_turns));
}

} // namespace pegs::snakes
