#include "scenes/common/artwork.hpp"
#include "scenes/snakes/board_view.hpp"

namespace pegs::scenes {

void BoardView::put_steps(ui::Page& page, const std::vector<Seat>& seats, const std::vector<int>& before,
                          const std::vector<int>& after, int mover, const Timeline& timeline) const {
    const ui::Seconds now = page.now();
    const int hops = static_cast<int>(timeline.path.size()) - 1;
    const int count = static_cast<int>(std::lround(timeline.hops.progress(now) * hops));
    const bool jumps = timeline.jump.length > 0 && !timeline.hops.running(now);
    const bool upsets = timeline.upset.length > 0 && !timeline.jump.running(now);

    // A token that is carried off changes squares half-way through, so that both ends are seen.
    std::vector<int> squares = timeline.upset.progress(now) < 0.5 ? before : after;
    if (!timeline.held) {
        squares[mover] = timeline.jump.progress(now) < 0.5 ? timeline.path[count] : after[mover];
    }
    if (jumps) {
        put_trail(page, timeline.path.back(), after[mover]);
    }
    for (int player = 0; upsets && player < std::ssize(before); ++player) {
        if (player == mover ? timeline.held : before[player] != after[player]) {
            outline(page, before[player], token_colour(seats[player].token));
            outline(page, after[player], token_colour(seats[player].token));
        }
    }
    put_tokens(page, seats, squares);
    if (count > 0 && now < timeline.jump.start) {
        put_count(page, count, spot(squares, mover), token_colour(seats[mover].token));
    }
}

} // namespace pegs::scenes
