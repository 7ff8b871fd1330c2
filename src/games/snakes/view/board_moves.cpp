#include "games/snakes/art/board_drawing.hpp"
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

/// A token steps on to the ladder or the snake for this part of a jump's time, rides it, and steps off for as
/// long.
constexpr double step_part = 0.14;

double ridden(double part) {
    return ui::ease_in_out(std::clamp((part - step_part) / (1 - 2 * step_part), 0.0, 1.0));
}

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

void BoardView::put_token_at(ui::Page& page, const Cast& cast, int player, art::TokenSpot spot) const {
    put_token(page, nth(cast.seats, player), on_page(spot.foot), spot.scale * scale(), true,
              nth(cast.stances, player));
}

void BoardView::put_ride(ui::Page& page, const Timeline& timeline) const {
    using Face = art::Stir::Face;
    constexpr Seconds notice_before = 0.35;
    constexpr double wriggles_a_second = 14;
    const draw::Set& set = set_in(page.comfort());
    const Seconds now = page.now();
    if (timeline.jump.length == 0 || now < timeline.hops.end() - notice_before ||
        !timeline.jump.running(now)) {
        return;
    }
    const art::JumpRoute* route = &plan_->route_from(timeline.path.back());
    if (route->miniature || (!route->skin && set.climb != draw::Climb::rocket)) {
        return;
    }
    put_part(page, fmt::format(" patch {}", route->jump.from),
             [plan = plan_, route](const draw::Set& in) { return art::board_patch(*plan, in, *route); });
    const double part = timeline.jump.progress(now);
    const Point carrier = on_page(plan_->along_jump(route->jump.from, ridden(part)));
    const std::optional<art::SnakeSkin> skin = route->skin;
    if (!skin) {
        const Point towards = route->curve.end() - route->curve.start();
        put_drawing(
            page, fmt::format("rocket {:.0f} {:.0f} {}", towards.x, towards.y, part > 0),
            [=] { return art::rocket(towards, part > 0); }, carrier, scale() * (part > 0 ? 1.15 : 0.92));
        return;
    }
    const bool swallowed = part > step_part;
    const art::Stir stir{swallowed ? Face::gulps : Face::notices,
                         swallowed ? 1 + static_cast<int>(now * wriggles_a_second) % art::Stir::wriggles : 0};
    put_part(page, fmt::format(" stir {} {}", route->jump.from, stir.wriggle),
             [plan = plan_, route, worn = *skin, stir](const draw::Set& in) {
                 return art::slide(in, route->curve, worn, draw::Style::colour, stir);
             });
    if (swallowed && part < 1 - step_part && ridden(part) * route->curve.length() > 18) {
        put_drawing(
            page, fmt::format("bulge {}", static_cast<int>(*skin)),
            [worn = *skin] { return art::bulge(worn); }, carrier, scale());
    }
}

void BoardView::put_tokens(ui::Page& page, const Cast& cast, const std::vector<int>& squares) const {
    for (int player = 0; player < std::ssize(squares); ++player) {
        put_token_at(page, cast, player, spot(squares, player));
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
    // It is small enough for a snake to swallow.
    const double part = timeline.jump.progress(now);
    const bool slides = plan_->route_from(timeline.path.back()).skin.has_value();
    const art::TokenSpot riding{plan_->along_jump(timeline.path.back(), ridden(part)) +
                                    Point{0, slides ? 14.0 : 6},
                                slides ? 0.62 : stop(hops).scale};
    if (part < step_part) {
        return between(stop(hops), riding, part / step_part);
    }
    return between(riding, last, std::max(0.0, (part - 1 + step_part) / step_part));
}

void BoardView::put_count(ui::Page& page, int count, art::TokenSpot over, Colour colour) const {
    const double size = ui::line_height(page, theme::bold(17)) + 6;
    Point centre = on_page(over.foot - Point{0, token_height * over.scale}) - Point{0, size * 0.6};
    centre.y = std::max(centre.y, size / 2);
    const Rect bubble = Rect::around(centre, size + 4, size);
    ui::framed(page, bubble, size / 2, white, darker(colour, 0.15), 2.5);
    ui::label(page, std::to_string(count), bubble, ui::centred(theme::bold(17)));
}

void BoardView::put_move(ui::Page& page, const Cast& cast, const std::vector<int>& before,
                         const std::vector<int>& after, int mover, const Timeline& timeline) const {
    if (page.reduced_motion()) {
        put_steps(page, cast, before, after, mover, timeline);
        return;
    }
    put_ride(page, timeline);
    // The others shuffle up to make room as the mover arrives.
    constexpr Seconds shuffle = 0.2;
    const double settled = ui::Tween{timeline.end() - shuffle, shuffle}.progress(page.now());
    const double upset = timeline.upset.progress(page.now());
    std::vector<int> bumped;
    for (int player = 0; player < std::ssize(before); ++player) {
        if (player != mover && nth(before, player) != nth(after, player)) {
            bumped.push_back(player);
        } else if (player != mover) {
            put_token_at(page, cast, player, between(spot(before, player), spot(after, player), settled));
        }
    }
    const art::TokenSpot first = spot(before, mover);
    const art::TokenSpot last = spot(after, mover);
    const art::TokenSpot held =
        nth(before, mover) == nth(after, mover) ? shaking(first, upset) : flying(first, last, upset);
    const art::TokenSpot here = timeline.held ? held : mover_spot(first, last, timeline, page.now());
    put_token_at(page, cast, mover, here);
    for (const int player : bumped) {
        put_token_at(page, cast, player, flying(spot(before, player), spot(after, player), upset));
    }
    const int count = static_cast<int>(std::lround(hops_made(timeline, page.now())));
    if (count > 0 && page.now() < timeline.jump.start) {
        put_count(page, count, here, token_colour(nth(cast.seats, mover).token));
    }
}

void BoardView::put_steps(ui::Page& page, const Cast& cast, const std::vector<int>& before,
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
            outline(page, nth(before, player), token_colour(nth(cast.seats, player).token));
            outline(page, nth(after, player), token_colour(nth(cast.seats, player).token));
        }
    }
    put_tokens(page, cast, squares);
    if (count > 0 && now < timeline.jump.start) {
        put_count(page, count, spot(squares, mover), token_colour(nth(cast.seats, mover).token));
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
