#include "games/snakes/info/info.hpp"

namespace pegs::snakes {
namespace {

std::string story_of_pick(const Walk& walk, const std::string& name) {
    if (!walk.moved()) {
        return tr("{0} chooses to stay.", name);
    }
    if (walk.climbed()) {
        return tr("{0} takes {1} and climbs to {2}!", name, walk.steps, walk.to);
    }
    if (walk.slid()) {
        return tr("{0} takes {1} and slides down to {2}.", name, walk.steps, walk.to);
    }
    return walk.bounced ? tr("{0} takes {1} and bounces back to {2}.", name, walk.steps, walk.to)
                        : tr("{0} takes {1} and moves to {2}.", name, walk.steps, walk.to);
}

std::string story_of_roll(const Walk& walk, const std::string& name, const std::string& faces) {
    if (walk.hold == Hold::third_roll_restart) {
        return tr("{0} rolled {1} and goes back to the start.", name, faces);
    }
    if (!walk.moved()) {
        return tr("{0} rolled {1} and stays put.", name, faces);
    }
    if (walk.climbed()) {
        return walk.bounced ? tr("{0} rolled {1}, bounces back and climbs to {2}!", name, faces, walk.to)
                            : tr("{0} rolled {1} and climbs to {2}!", name, faces, walk.to);
    }
    if (walk.slid()) {
        return walk.bounced ? tr("{0} rolled {1}, bounces back and slides to {2}.", name, faces, walk.to)
                            : tr("{0} rolled {1} and slides down to {2}.", name, faces, walk.to);
    }
    return walk.bounced ? tr("{0} rolled {1} and bounces back to {2}.", name, faces, walk.to)
                        : tr("{0} rolled {1} and moves to {2}.", name, faces, walk.to);
}

/// Why a token did not simply go forward by its steps, or nothing if it did.
std::string reason_for_walk(const Walk& walk, const Rules& rules) {
    switch (walk.hold) {
    case Hold::needs_six:
        return tr("It takes a six to set off.");
    case Hold::overshoots:
        return tr_n("Too far: the goal is {0} step away.", "Too far: the goal is {0} steps away.",
                    rules.board.squares() - walk.from);
    case Hold::third_roll_void:
    case Hold::third_roll_restart:
        return rules.again == Again::six ? tr("A third six is one too many!")
                                         : tr("A third double is one too many!");
    case Hold::none:
        break;
    }
    if (walk.bounced) {
        return tr("The goal must be hit exactly.");
    }
    return walk.from + walk.steps > walk.landed ? tr("Passing the goal is enough.") : "";
}

} // namespace

std::string story(const Event& event, const std::string& name) {
    const std::string faces = words::addition(event.roll.faces());
    if (!event.walk) {
        return tr("{0} rolled {1}.", name, faces);
    }
    return event.picked ? story_of_pick(*event.walk, name) : story_of_roll(*event.walk, name, faces);
}

std::vector<std::string> sequels(const Event& event, const Rules& rules,
                                 const std::vector<std::string>& names) {
    std::vector<std::string> lines;
    if (!event.bumped.empty()) {
        // Where tokens bump, no two share a square beyond the start.
        lines.push_back(tr("{0} is bumped to the start!", nth(names, event.bumped.front())));
    } else if (std::string reason = event.walk ? reason_for_walk(*event.walk, rules) : ""; !reason.empty()) {
        lines.push_back(std::move(reason));
    }
    if (event.place > 0 && rules.places) {
        lines.push_back(event.won() ? tr("{0} wins!", nth(names, event.player))
                                    : tr("{0} is home!", nth(names, event.player)));
    }
    if (event.again) {
        lines.push_back(rules.again == Again::six ? tr("A six earns another roll!")
                                                  : tr("A double earns another roll!"));
    }
    return lines;
}

std::string walk_length(const Walk& walk) {
    return walk.moved() ? tr_n("{0} step", "{0} steps", walk.steps) : tr("Stay");
}

std::string walk_end(const Walk& walk) {
    if (!walk.moved()) {
        return tr("on {0}", walk.to);
    }
    if (walk.climbed()) {
        return tr("up to {0}", walk.to);
    }
    return walk.slid() ? tr("down to {0}", walk.to) : tr("to {0}", walk.to);
}

std::string walk_in_full(const Walk& walk) {
    if (!walk.moved()) {
        return tr("Stay on {0}", walk.to);
    }
    if (walk.climbed()) {
        return tr_n("{0} step, up to {1}", "{0} steps, up to {1}", walk.steps, walk.to);
    }
    return walk.slid() ? tr_n("{0} step, down to {1}", "{0} steps, down to {1}", walk.steps, walk.to)
                       : tr_n("{0} step, to {1}", "{0} steps, to {1}", walk.steps, walk.to);
}

} // namespace pegs::snakes
