#pragma once

#include "rules/elimination/rules.hpp"
#include "rules/snakes/obstacle.hpp"

#include <map>

namespace pegs::test {

inline snakes::Board random_board(Random& random, int most_squares) {
    const int squares = random.between(snakes::Board::fewest_squares, most_squares);
    std::map<int, int> ends;
    for (int jump = random.between(0, squares / 5); jump > 0; --jump) {
        ends[random.between(1, squares - 1)] = random.between(1, squares);
    }
    std::vector<snakes::Jump> jumps;
    for (const auto& [from, to] : ends) {
        if (from != to) {
            jumps.push_back({from, to});
        }
    }
    return {"Random", squares, random.between(3, 9), jumps};
}

template <class Rules>
Rules with_random_house_rules(Rules rules, Random& random) {
    for (const HouseRule<Rules>& rule : house_rules<Rules>()) {
        rule.set(rules, random.below(static_cast<int>(rule.values.size())));
    }
    return rules;
}

/// Any playable board and rules.
inline snakes::Rules random_snakes_rules(Random& random, int most_squares = 60) {
    while (true) {
        auto rules =
            with_random_house_rules(snakes::Rules{.board = random_board(random, most_squares)}, random);
        // Left alone, nearly all dice would be large ones that few families own.
        if (random.below(4) > 0) {
            rules.dice.sides = 2 + rules.dice.sides % 6;
        }
        if (!snakes::find_obstacle(rules)) {
            return rules;
        }
    }
}

/// For any number of players, who each play every round.
inline elimination::Rules random_elimination_rules(Random& random) {
    auto rules = with_random_house_rules(elimination::Rules{}, random);
    rules.rounds = 1 + rules.rounds % 3;
    rules.knockout = 0;
    rules.shut_wins = false;
    return rules;
}

inline elimination::Rules random_pub_rules(Random& random) {
    auto rules = random_elimination_rules(random);
    rules.knockout = random.below(3) > 0 ? random.between(10, 60) : 0;
    rules.shut_wins = rules.knockout == 0 || random.below(2) == 0;
    return rules;
}

} // namespace pegs::test
