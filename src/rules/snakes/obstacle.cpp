#include "rules/snakes/obstacle.hpp"

#include <set>

namespace pegs::snakes {
namespace {

/// A lone token's states, numbered by square and then by the stage of the turn, and the moves between them.
class StateGraph {
public:
    explicit StateGraph(const Rules& rules)
        : stages_(turn_stages(rules)), sources_(to_size((rules.board.squares() + 1) * stages_)),
          reached_(sources_.size()), landed_(to_size(rules.board.squares() + 1)) {
        std::set<Stride> every_stride;
        for (const Roll& roll : every_roll(rules.dice)) {
            for (const Stride stride : strides(rules, roll)) {
                every_stride.insert(stride);
            }
        }
        std::vector<int> open{rules.start * stages_};
        nth(reached_, open.front()) = true;
        while (!open.empty()) {
            const int state = open.back();
            open.pop_back();
            if (square_of(state) == rules.board.squares()) {
                continue;
            }
            for (const Stride stride : every_stride) {
                const int next = follow(state, walk(rules, square_of(state), state % stages_, stride));
                if (!nth(reached_, next)) {
                    nth(reached_, next) = true;
                    open.push_back(next);
                }
            }
        }
    }

    int states() const { return count_of(sources_); }
    int square_of(int state) const { return state / stages_; }
    bool reached(int state) const { return nth(reached_, state); }
    bool landed_on(int square) const { return nth(landed_, square); }

    /// Which states lead to the last square, found by walking the moves backwards from it.
    std::vector<bool> finishing() const {
        std::vector<bool> finishes(to_size(states()));
        std::vector<int> open;
        for (int state = states() - stages_; state < states(); ++state) {
            nth(finishes, state) = true;
            open.push_back(state);
        }
        while (!open.empty()) {
            const int state = open.back();
            open.pop_back();
            for (const int source : nth(sources_, state)) {
                if (!nth(finishes, source)) {
                    nth(finishes, source) = true;
                    open.push_back(source);
                }
            }
        }
        return finishes;
    }

private:
    int follow(int state, const Walk& way) {
        const int next = way.to * stages_ + (way.again ? (state + 1) % stages_ : 0);
        nth(sources_, next).push_back(state);
        if (way.moved()) {
            nth(landed_, way.landed) = true;
        }
        return next;
    }

    int stages_;
    std::vector<std::vector<int>> sources_;
    std::vector<bool> reached_;
    std::vector<bool> landed_;
};

/// The snakes' heads in a row just beyond a square, if between them they catch every roll from it.
std::vector<int> wall_after(const Rules& rules, int furthest) {
    const Board& board = rules.board;
    const auto is_head = [&](int square) { return board.at(square).land() < square; };
    const int last_in_range = furthest + rules.dice.largest_total();
    if (last_in_range >= board.squares()) {
        return {};
    }
    std::vector<int> heads;
    for (int square = furthest + 1; square <= last_in_range || is_head(square); ++square) {
        if (is_head(square)) {
            heads.push_back(square);
        }
    }
    return heads;
}

/// Changes that can let a token through, those that alter the game least first.
std::vector<RuleChange> remedies(Dice dice) {
    std::vector<RuleChange> found{{"enter", "any"}, {"finish", "bounce"}, {"finish", "pass"}};
    for (const Dice other :
         {Dice{1, dice.sides}, Dice{2, 6}, Dice{1, 6}, Dice{3, 6}, Dice{1, 20}, Dice{2, 20}, Dice{3, 20}}) {
        found.push_back({"dice", to_text(other)});
    }
    found.push_back({"choose", "on"});
    return found;
}

} // namespace

Reach reach(const Rules& rules) {
    const StateGraph graph(rules);
    const std::vector<bool> finishes = graph.finishing();
    Reach found;
    for (int state = 0; state < graph.states(); ++state) {
        if (!graph.reached(state)) {
            continue;
        }
        found.furthest = graph.square_of(state);
        if (!nth(finishes, state) && (found.traps.empty() || found.traps.back() != found.furthest)) {
            found.traps.push_back(found.furthest);
        }
    }
    found.idle_jumps = rules.board.jumps();
    std::erase_if(found.idle_jumps, [&](Jump jump) { return graph.landed_on(jump.from); });
    return found;
}

std::vector<Jump> chains(const Board& board) {
    std::vector<Jump> found = board.jumps();
    std::erase_if(found, [&](Jump jump) { return board.at(jump.to).land() == jump.to; });
    return found;
}

std::optional<Obstacle> find_obstacle(const Rules& rules) {
    if (rules.dice.largest_total() > rules.board.squares()) {
        return Obstacle{Obstacle::Kind::dice_too_large};
    }
    if (rules.enter == Enter::six && rules.dice.sides < 6) {
        return Obstacle{Obstacle::Kind::no_six, {rules.start}};
    }
    const Reach found = reach(rules);
    if (found.traps.empty()) {
        return std::nullopt;
    }
    const std::vector<int> wall = wall_after(rules, found.traps.back());
    if (!wall.empty() && found.furthest < wall.front()) {
        return Obstacle{Obstacle::Kind::wall, wall};
    }
    return Obstacle{Obstacle::Kind::trap, found.traps};
}

std::vector<RuleChange> find_cure(const Rules& rules) {
    std::vector<RuleChange> changes = remedies(rules.dice);
    std::erase_if(changes, [&](const RuleChange& change) { return changed(rules, {change}) == rules; });
    for (const RuleChange& change : changes) {
        if (!find_obstacle(changed(rules, {change}))) {
            return {change};
        }
    }
    // Other dice can bring an obstacle of their own, at the start or at the finish.
    for (const RuleChange& change : changes) {
        for (const RuleChange& easing : {RuleChange{"enter", "any"}, RuleChange{"finish", "pass"}}) {
            const bool is_new = changed(rules, {easing}) != rules && change.id != easing.id;
            if (is_new && !find_obstacle(changed(rules, {change, easing}))) {
                return {change, easing};
            }
        }
    }
    return {};
}

Rules changed(Rules rules, const std::vector<RuleChange>& changes) {
    for (const RuleChange& change : changes) {
        find_house_rule<Rules>(change.id)->set_to(rules, change.value);
    }
    return rules;
}

} // namespace pegs::snakes
