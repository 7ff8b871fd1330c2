#include "rules/snakes/obstacle.hpp"

#include "rules/snakes/reach.hpp"

namespace pegs::snakes {
namespace {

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
