#include "table/artwork.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace pegs {

void put_drawing(ui::Page& page, std::string key, std::function<draw::Drawing()> make, Point origin,
                 double scale, double opacity) {
    page.draw(ui::Picture{std::move(key), std::move(make), origin, scale, opacity});
}

void put_of_set(ui::Page& page, const draw::Set& set, const std::string& key,
                std::function<draw::Drawing(const draw::Set&)> make, Point origin, double scale,
                double opacity) {
    put_drawing(
        page, fmt::format("{} in {}", key, set.id), [make = std::move(make), &set] { return make(set); },
        origin, scale, opacity);
}

void put_of_set(ui::Page& page, const std::string& key, std::function<draw::Drawing(const draw::Set&)> make,
                Point origin, double scale, double opacity) {
    put_of_set(page, set_in(page.comfort()), key, std::move(make), origin, scale, opacity);
}

void put_table(ui::Page& page) {
    page.draw(ui::Backdrop{set_in(page.comfort()).backdrop, draw::backdrop_tile});
}

ui::Block on_felt(const ui::Block& content, Felt felt) {
    return content.padded(14, 12).on([felt](ui::Page& page, Rect box) {
        const Colour colour = set_in(page.comfort()).felt(felt);
        if (page.shows(box)) {
            put_drawing(
                page, fmt::format("felt {} {:.1f} {:.1f}", colour.rgb, box.w, box.h),
                [=] { return draw::felt(box.w, box.h, 14, colour); }, box.corner());
        }
    });
}

Stance waiting(const ui::Page& page, const Seat& seat, bool keen) {
    if (!page.lively) {
        return {};
    }
    const bool blinks = std::fmod(page.now() + 1.3 * seat.token + 0.5, 3.4) < 0.16;
    // Two small hops with a wiggle, and a rest.
    const double fidget = keen ? std::max(0.0, std::fmod(page.now(), 1.9) - 1) / 0.9 : 0;
    return {{blinks ? draw::Mood::blinking : draw::Mood::calm,
             3 * static_cast<int>(std::lround(3 * std::sin(fidget * 6.28)))},
            6 * ui::arc(std::fmod(2 * fidget, 1))};
}

Stance rejoicing(const ui::Page& page, ui::Tween leaps) {
    constexpr Seconds one_leap = 0.5;
    const double part = std::fmod(leaps.progress(page.now()) * std::round(leaps.length / one_leap), 1);
    return {{draw::Mood::pleased}, page.reduced_motion() ? 0 : 12 * ui::arc(part)};
}

Stance waving(const ui::Page& page) {
    const bool waves = page.lively && std::fmod(page.now(), 2.6) < 1.25;
    return {
        {draw::Mood::waving, waves ? 3 * static_cast<int>(std::lround(2 * std::sin(page.now() * 10))) : 0}};
}

ui::Block token_emblem(const Seat& seat, double scale, Stance stance) {
    return ui::emblem({38 * scale, 52 * scale}, [=](ui::Page& page, Point centre, double grown) {
        put_token(page, seat, centre + Point{0, 22 * scale * grown}, scale * grown, false, stance);
    });
}

ui::Block token_figure(const Seat& seat, bool rim, Stance stance) {
    return ui::figure({64, 90}, 0.4, [=](ui::Page& page, Point centre, double scale) {
        put_token(page, seat, centre + Point{0, 36 * scale}, 1.6 * scale, rim, stance);
    });
}

void put_token(ui::Page& page, const Seat& seat, Point foot, double scale, bool rim, Stance stance) {
    const draw::Pose pose = stance.pose;
    put_drawing(
        page,
        fmt::format("token {} {} {} {} {}", seat.token, rim, static_cast<int>(seat.brain),
                    static_cast<int>(pose.mood), pose.lean),
        [=, token = seat.token, brain = seat.brain] { return draw::token(token, rim, brain, pose); },
        foot - Point{0, stance.lift * scale}, scale);
}

void put_die(ui::Page& page, int face, int sides, int degrees, Point centre, double scale, double opacity) {
    put_drawing(
        page, fmt::format("die {} {} {}", face, sides, degrees),
        [=] { return draw::die(face, sides, degrees); }, centre, scale, opacity);
}

void put_trophy(ui::Page& page, Point centre, double scale) {
    put_drawing(
        page, "rays", [] { return draw::rays(92); }, centre, scale);
    put_drawing(page, "trophy", draw::trophy, centre, scale);
}

} // namespace pegs
