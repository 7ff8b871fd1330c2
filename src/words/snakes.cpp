#include "words/snakes.hpp"

namespace pegs::words {

std::string story(const snakes::Event& event, const std::string& name) {
    const std::string faces = addition(event.roll.faces());
    const snakes::Walk& walk = *event.walk;
    if (walk.climbed()) {
        return tr("{0} rolled {1} and climbs to {2}!", name, faces, walk.to);
    }
    if (walk.slid()) {
        return walk.bounced ? tr("{0} rolled {1}, bounces back and slides to {2}.", name, faces, walk.to)
                            : tr("{0} rolled {1} and slides down to {2}.", name, faces, walk.to);
    }
    return walk.bounced ? tr("{0} rolled {1} and bounces back to {2}.", name, faces, walk.to)
                        : tr("{0} rolled {1} and moves to {2}.", name, faces, walk.to);
}

std::string sequel(const snakes::Event& event) {
    if (event.again) {
        return tr("A double earns another roll!");
    }
    return event.walk->bounced ? tr("The goal must be hit exactly.") : "";
}

std::string standing(const Match<snakes::Game>& match) {
    return tr("Round {0}, {1} to roll", match.game().round(),
              player_name(match.setup().seats, match.game().to_move()));
}

} // namespace pegs::words
