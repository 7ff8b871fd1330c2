#include "rules/snakes/reach.hpp"

#include <set>

namespace pegs::snakes {
namespace {

/// A lone token's states, numbered by square and then by the stage of the turn, and the moves between them.
class StateGraph {
public:
    explicit StateGraph(const Rules& rules)
        : stages_(turn_stages(rules)), sources_((rules.board.squares() + 1) * stages_),
          reached_(sources_.size()), landed_(rules.board.squares() + 1) {
        std::set<Stride> every_stride;
        for (const Roll& roll : every_roll(rules.dice)) {
            for (const Stride stride : strides(rules, roll)) {
                every_stride.insert(stride);
            }
        }
        std::vector<int> open{rules.start * stages_};
        reached_[open.front()] = true;
        while (!open.empty()) {
            const int state = open.back();
            open.pop_back();
            if (square_of(state) == rules.board.squares()) {
                continue;
            }
            for (const Stride stride : every_stride) {
                const int next = follow(state, walk(rules, square_of(state), state % stages_, stride));
                if (!reached_[next]) {
                    reached_[next] = true;
                    open.push_back(next);
                }
            }
        }
    }

    int states() const { return count_of(sources_); }
    int square_of(int state) const { return state / stages_; }
    bool reached(int state) const { return reached_[state]; }
    bool landed_on(int square) const { return landed_[square]; }

    /// Which states lead to the last square, found by walking the moves backwards from it.
    std::vector<bool> finishing() const {
        std::vector<bool> finishes(states());
        std::vector<int> open;
        for (int state = states() - stages_; state < states(); ++state) {
            finishes[state] = true;
            open.push_back(state);
        }
        while (!open.empty()) {
            const int state = open.back();
            open.pop_back();
            for (const int source : sources_[state]) {
                if (!finishes[source]) {
                    finishes[source] = true;
                    open.push_back(source);
                }
            }
        }
        return finishes;
    }

private:
    int follow(int state, const Walk& way) {
        const int next = way.to * stages_ + (way.again ? (state + 1) % stages_ : 0);
        sources_[next].push_back(state);
        if (way.moved()) {
            landed_[way.landed] = true;
        }
        return next;
    }

    int stages_;
    std::vector<std::vector<int>> sources_;
    std::vector<bool> reached_;
    std::vector<bool> landed_;
};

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
        if (!finishes[state] && (found.traps.empty() || found.traps.back() != found.furthest)) {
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

} // namespace pegs::snakes
