#include "games/snakes/view/parts.hpp"

#include "ui/widgets.hpp"

namespace pegs::snakes {
namespace {

std::vector<int> longest_path(const std::vector<Walk>& walks, int goal) {
    std::vector<int> longest;
    for (const Walk& walk : walks) {
        if (std::vector<int> path = path_of(walk, goal); path.size() > longest.size()) {
            longest = std::move(path);
        }
    }
    return longest;
}

} // namespace

CountAlong::CountAlong(const std::vector<Walk>& walks, int goal, Seconds start, double pace)
    : path_(longest_path(walks, goal)),
      stops_(mapped(walks, [goal](const Walk& walk) { return count_of(path_of(walk, goal)) - 1; })) {
    constexpr Seconds one_count = 0.55;
    constexpr Seconds longest_count = 10;
    counting_ = {start, std::min(longest_count, one_count * static_cast<double>(path_.size() - 1)) * pace};
}

void CountAlong::put(ui::Page& page, const BoardView& board) const {
    const int steps = count_of(path_) - 1;
    const int counted = std::min(steps, 1 + static_cast<int>(counting_.progress(page.now()) * steps));
    board.outline(page, nth(path_, counted), theme::gold);
    for (int count = 1; count <= counted; ++count) {
        // After a bounce, a square's later count takes the place of its earlier one, unless a walk ends
        // there.
        const bool stop = std::ranges::count(stops_, count) > 0;
        const auto first = std::find(path_.begin() + 1, path_.end(), nth(path_, count)) - path_.begin();
        if (stop || std::ranges::count(stops_, first) == 0) {
            board.put_badge(page, nth(path_, count), std::to_string(count), stop ? theme::gold : white);
        }
    }
}

void CountAlong::count_aloud(Soundtrack& sounds) const {
    // A number appears as its part of the time begins, where a token lands as it ends.
    if (const int steps = count_of(path_) - 1; steps > 0) {
        sounds.add_hops({counting_.start - counting_.length / steps, counting_.length}, steps);
    }
}

bool FingerCount::follow(int square, const std::vector<Walk>& walks, int goal, Soundtrack& sounds,
                         Seconds now) {
    const std::vector<int> path = longest_path(walks, goal);
    const std::size_t next = squares_.size() + 1;
    if (next < path.size() && path[next] == square) {
        squares_.push_back(square);
    } else if (squares_.empty() || squares_.back() != square) {
        return false;
    }
    sounds.add(now, sound::hop(count_of(squares_), count_of(path) - 1));
    return true;
}

void FingerCount::put(ui::Page& page, const BoardView& board) const {
    int count = 0;
    for (const int square : squares_) {
        board.put_badge(page, square, std::to_string(++count), white);
    }
}

void put_squares_to_count(ui::Page& page, const BoardView& board, const Rules& rules, int from,
                          const std::vector<Walk>& walks, const std::function<void(int)>& answer) {
    for (int number = std::min(1, rules.start); number <= rules.board.squares(); ++number) {
        const bool right = std::ranges::any_of(
            walks, [number](const Walk& walk) { return walk.moved() && walk.landed == number; });
        const ui::Look look = page.add({.id = square_id(number),
                                        .label = std::to_string(number),
                                        .press = [answer, number] { answer(number); },
                                        .preferred = number == from,
                                        .attracts = right},
                                       board.square(number));
        if (look.focused) {
            ui::focus_ring(page, board.square(number), 4);
        } else if (look.hovered) {
            board.outline(page, number, theme::focus);
        }
    }
}

} // namespace pegs::snakes
