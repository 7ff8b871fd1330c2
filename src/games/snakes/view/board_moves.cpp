#include "games/snakes/view/board_view.hpp"
#include "table/artwork.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes {
namespace {

constexpr double hop_height = 24;
constexpr double token_height = 48;

art::TokenSpot between(art::TokenSpot from, art::TokenSpot to, double part, double lift = 0) {
    return {lerp(from.foot, to.foot, part) - Point{0, lift * ui::arc(part)},
            std::lerp(from.scale, to.scale, part)};
}

art::TokenSpot flying(art::TokenSpot from, art::TokenSpot to, double part) {
    constexpr double flight_height = 70;
    return between(from, to, ui::ease_in_out(part), flight_height);
}

art::TokenSpot shaking(art::TokenSpot spot, double part) {
    constexpr double swings = 19;
    constexpr double reach = 9;
    spot.foot.x += std::sin(part * swings) * (1 - part) * reach;
    return spot;
}

double hops_made(const Timeline& timeline, Seconds now) {
    return timeline.hops.progress(now) * static_cast<double>(timeline.path.size() - 1);
}

} // namespace

art::TokenSpot BoardView::spot(const std::vector<int>& squares, int player) const {
    const int number = nth(squares, player);
    return plan_->layout().token_spot(
        number, static_cast<int>(std::count(squares.begin(), squares.begin() + player, number)),
        static_cast<int>(std::ranges::count(squares, number)));
}

void BoardView::put_token_at(ui::Page& page, int token, art::TokenSpot spot) const {
    put_token(page, token, on_page(spot.foot), spot.scale * scale(), true);
}

void BoardView::put_tokens(ui::Page& page, const std::vector<Seat>& seats,
                           const std::vector<int>& squares) const {
    for (int player = 0; player < std::ssize(squares); ++player) {
        put_token_at(page, nth(seats, player).token, spot(squares, player));
    }
}

art::TokenSpot BoardView::mover_spot(art::TokenSpot first, art::TokenSpot last, const Timeline& timeline,
                                     Seconds now) const {
    const int hops = count_of(timeline.path) - 1;
    const bool jumps = timeline.jump.length > 0;
    const auto stop = [&](int index) {
        if (index == 0) {
            return first;
        }
        return index == hops && !jumps ? last : plan_->layout().token_spot(nth(timeline.path, index), 0, 1);
    };
    if (timeline.hops.running(now) && hops > 0) {
        const double made = hops_made(timeline, now);
        const int hop = std::min(hops - 1, static_cast<int>(made));
        return between(stop(hop), stop(hop + 1), made - hop, hop_height);
    }
    if (!jumps) {
        return stop(hops);
    }
    // The token steps on to the ladder or the snake, rides it, and steps off.
    constexpr double step = 0.14;
    const double part = timeline.jump.progress(now);
    const double ridden = ui::ease_in_out(std::clamp((part - step) / (1 - 2 * step), 0.0, 1.0));
    const art::TokenSpot riding{plan_->along_jump(timeline.path.back(), ridden) + Point{0, 6},
                                stop(hops).scale};
    if (part < step) {
        return between(stop(hops), riding, part / step);
    }
    return between(riding, last, std::max(0.0, (part - 1 + step) / step));
}

void BoardView::put_count(ui::Page& page, int count, art::TokenSpot over, Colour colour) const {
    const double size = ui::line_height(page, theme::bold(17)) + 6;
    Point centre = on_page(over.foot - Point{0, token_height * over.scale}) - Point{0, size * 0.6};
    centre.y = std::max(centre.y, size / 2);
    const Rect bubble = Rect::around(centre, size + 4, size);
    ui::framed(page, bubble, size / 2, white, darker(colour, 0.15), 2.5);
    ui::label(page, std::to_string(count), bubble, ui::centred(theme::bold(17)));
}

void BoardView::put_move(ui::Page& page, const std::vector<Seat>& seats, const std::vector<int>& before,
                         const std::vector<int>& after, int mover, const Timeline& timeline) const {
    if (page.reduced_motion()) {
        put_steps(page, seats, before, after, mover, timeline);
        return;
    }
    // The others shuffle up to make room as the mover arrives.
    constexpr Seconds shuffle = 0.2;
    const double settled = ui::Tween{timeline.end() - shuffle, shuffle}.progress(page.now());
    const double upset = timeline.upset.progress(page.now());
    std::vector<int> bumped;
    for (int player = 0; player < std::ssize(before); ++player) {
        if (player != mover && nth(before, player) != nth(after, player)) {
            bumped.push_back(player);
        } else if (player != mover) {
            put_token_at(page, nth(seats, player).token,
                         between(spot(before, player), spot(after, player), settled));
        }
    }
    const art::TokenSpot first = spot(before, mover);
    const art::TokenSpot last = spot(after, mover);
    const art::TokenSpot held =
        nth(before, mover) == nth(after, mover) ? shaking(first, upset) : flying(first, last, upset);
    const art::TokenSpot here = timeline.held ? held : mover_spot(first, last, timeline, page.now());
    put_token_at(page, nth(seats, mover).token, here);
    for (const int player : bumped) {
        put_token_at(page, nth(seats, player).token,
                     flying(spot(before, player), spot(after, player), upset));
    }
    const int count = static_cast<int>(std::lround(hops_made(timeline, page.now())));
    if (count > 0 && page.now() < timeline.jump.start) {
        put_count(page, count, here, token_colour(nth(seats, mover).token));
    }
}

void BoardView::put_steps(ui::Page& page, const std::vector<Seat>& seats, const std::vector<int>& before,
                          const std::vector<int>& after, int mover, const Timeline& timeline) const {
    const Seconds now = page.now();
    const int hops = count_of(timeline.path) - 1;
    const int count = static_cast<int>(std::lround(timeline.hops.progress(now) * hops));
    const bool jumps = timeline.jump.length > 0 && !timeline.hops.running(now);
    const bool upsets = timeline.upset.length > 0 && !timeline.jump.running(now);

    // A token that is carried off changes squares half-way through, so that both ends are seen.
    std::vector<int> squares = timeline.upset.progress(now) < 0.5 ? before : after;
    if (!timeline.held) {
        nth(squares, mover) =
            timeline.jump.progress(now) < 0.5 ? nth(timeline.path, count) : nth(after, mover);
    }
    if (jumps) {
        put_trail(page, timeline.path.back(), nth(after, mover));
    }
    for (int player = 0; upsets && player < std::ssize(before); ++player) {
        if (player == mover ? timeline.held : nth(before, player) != nth(after, player)) {
            outline(page, nth(before, player), token_colour(nth(seats, player).token));
            outline(page, nth(after, player), token_colour(nth(seats, player).token));
        }
    }
    put_tokens(page, seats, squares);
    if (count > 0 && now < timeline.jump.start) {
        put_count(page, count, spot(squares, mover), token_colour(nth(seats, mover).token));
    }
}

std::vector<int> path_of(const Walk& walk, int goal) {
    std::vector<int> path;
    const int turning_point = walk.bounced ? goal : walk.landed;
    for (int square = walk.from; square < turning_point; ++square) {
        path.push_back(square);
    }
    for (int square = turning_point; square >= walk.landed; --square) {
        path.push_back(square);
    }
    return path;
}

Timeline plan_timeline(const Event& event, int goal, Seconds start, double pace, Prelude prelude) {
    constexpr Seconds pause_before_jump = 0.25;
    const Seconds hop_length = prelude.counted_aloud ? 0.55 : 0.19;
    const Seconds longest_walk = 16 * hop_length;
    constexpr Seconds upset_length = 1;

    Timeline timeline{.tumble = {start, prelude.tumble * pace}};
    if (!event.walk) {
        timeline.hops = timeline.jump = timeline.upset = timeline.tumble.then(0);
        return timeline;
    }
    const Walk& walk = *event.walk;
    timeline.path = path_of(walk, goal);
    timeline.held = !walk.moved();
    const auto hops = static_cast<double>(timeline.path.size() - 1);
    timeline.hops =
        timeline.tumble.then(prelude.rest * pace).then(std::min(longest_walk, hops * hop_length) * pace);
    timeline.jump = timeline.hops.then(0);
    if (walk.climbed() || walk.slid()) {
        const double share_of_board = std::abs(walk.to - walk.landed) / static_cast<double>(goal);
        timeline.jump =
            timeline.hops.then(pause_before_jump * pace).then((0.75 + 1.2 * share_of_board) * pace);
    }
    timeline.upset = timeline.jump.then(timeline.held || !event.bumped.empty() ? upset_length * pace : 0);
    return timeline;
}

} // namespace pegs::snakes
