#include "table/hitch.hpp"

#include "engine/words/house_rules.hpp"
#include "games/snakes/obstacle_words.hpp"
#include "store/data_folder.hpp"

namespace pegs {

std::optional<std::string> why_too_large(const snakes::Board& board) {
    if (board.squares() <= store::most_squares_in_window) {
        return std::nullopt;
    }
    return tr("“{0}” has {1} squares, and the window draws up to {2}. It can be played as text.",
              board.name(), board.squares(), store::most_squares_in_window);
}

bool playable(const snakes::Rules& rules) {
    return !why_too_large(rules.board) && !snakes::find_obstacle(rules);
}

std::optional<Hitch<snakes::Rules>> find_hitch(const snakes::Rules& rules) {
    if (const std::optional<std::string> reason = why_too_large(rules.board)) {
        return Hitch<snakes::Rules>{*reason, std::nullopt};
    }
    const std::optional<snakes::Obstacle> obstacle = snakes::find_obstacle(rules);
    if (!obstacle) {
        return std::nullopt;
    }
    const std::vector<snakes::RuleChange> cure = snakes::find_cure(rules);
    return Hitch<snakes::Rules>{snakes::why_unplayable(*obstacle, rules) + ' ' + snakes::cure_on_screen(cure),
                                cure.empty() ? std::nullopt : std::optional(snakes::changed(rules, cure))};
}

} // namespace pegs
