#pragma once

#include "games/snakes/view/board_view.hpp"
#include "table/soundtrack.hpp"

namespace pegs::snakes {

/// Counts aloud in pictures, square by square from the token, for a child who clicked a wrong one.
class CountAlong {
public:
    /// Follows the longest of `walks`, and picks out the count at which each of them ends.
    CountAlong(const std::vector<Walk>& walks, int goal, Seconds start, double pace);

    bool running(Seconds now) const { return counting_.running(now); }
    void put(ui::Page& page, const BoardView& board) const;
    void count_aloud(Soundtrack& sounds) const;

private:
    std::vector<int> path_;
    std::vector<int> stops_;
    ui::Tween counting_;
};

/// The squares that a child has pressed one after another, on the way to the right one.
class FingerCount {
public:
    /// Whether `square` is the next along the longest of `walks`, or the same again. It is then counted
    /// aloud.
    bool follow(int square, const std::vector<Walk>& walks, int goal, Soundtrack& sounds, Seconds now);
    void put(ui::Page& page, const BoardView& board) const;

private:
    std::vector<int> squares_;
};

/// Makes every square a control, all alike. The focus starts on the token's square, `from`. A finger
/// need only come near the end of one of the `walks`.
void put_squares_to_count(ui::Page& page, const BoardView& board, const Rules& rules, int from,
                          const std::vector<Walk>& walks, const std::function<void(int)>& answer);

} // namespace pegs::snakes
