#include "cli/playable.hpp"

#include "cli/figures.hpp"
#include "odds/snakes/simulator.hpp"
#include "words/obstacles.hpp"
#include "words/translate.hpp"

namespace pegs::cli {
namespace {

/// In a crowd, nearly every token that leaves the start can be sent back before its next turn.
void require_bumps_to_end(const snakes::Rules& rules, int players, const odds::Watch& watch) {
    if (rules.bump && players > 2 &&
        !odds::trial_rounds({rules, players, watch}, {rules, players}, odds::most_expected_turns, watch)) {
        throw std::runtime_error(
            words::tr("With --bump, so many players keep sending each other back, and a game "
                      "takes more than {0} rounds. Use fewer players, or leave out --bump.",
                      static_cast<long>(odds::most_expected_turns)));
    }
}

} // namespace

void require_no_obstacle(const Table& table) {
    if (!table.setups.snakes) {
        return;
    }
    const snakes::Rules& rules = table.setups.snakes->rules;
    if (const auto obstacle = snakes::find_obstacle(rules)) {
        throw std::runtime_error((table.board ? *table.board + ": " : "") +
                                 words::why_unplayable(*obstacle, rules) + ' ' +
                                 words::cure_by_flags(snakes::find_cure(rules)));
    }
}

void require_playable(const Table& table, const odds::Watch& watch) {
    require_no_obstacle(table);
    if (!table.setups.snakes || !table.may_be(GameKind::snakes)) {
        return;
    }
    if (const auto why = why_too_long(odds::LoneToken(table.setups.snakes->rules, watch).expected_turns())) {
        throw std::runtime_error((table.board ? *table.board + ": " : "") + *why);
    }
    require_bumps_to_end(table.setups.snakes->rules, static_cast<int>(table.setups.snakes->seats.size()),
                         watch);
}

std::optional<std::string> why_too_long(double expected_turns) {
    if (expected_turns <= odds::most_expected_turns) {
        return std::nullopt;
    }
    return words::tr(
        "This board is too long to play or simulate. Expected turns: {0}, where the limit is {1}. "
        "Take away some snakes, or add ladders.",
        decimal_text(expected_turns), static_cast<long>(odds::most_expected_turns));
}

} // namespace pegs::cli
