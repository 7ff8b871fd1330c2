#include "platform/sdl/damage.hpp"

#include <algorithm>

namespace pegs::platform {
namespace {

/// Joins the area with those it overlaps, so that nothing is painted twice.
void add_area(std::vector<SDL_Rect>& areas, SDL_Rect area) {
    const auto overlaps = [&](const SDL_Rect& other) {
        return SDL_HasIntersection(&area, &other) == SDL_TRUE;
    };
    for (auto other = std::ranges::find_if(areas, overlaps); other != areas.end();
         other = std::ranges::find_if(areas, overlaps)) {
        const SDL_Rect alone = area;
        SDL_UnionRect(&alone, &*other, &area);
        areas.erase(other);
    }
    areas.push_back(area);
}

} // namespace

bool Placement::operator==(const Placement& other) const {
    return sprite == other.sprite && corner.x == other.corner.x && corner.y == other.corner.y &&
           SDL_RectEquals(&visible, &other.visible) == SDL_TRUE && tint == other.tint;
}

bool Placement::hides(const SDL_Rect& area) const {
    SDL_Rect shared{};
    return tint.opacity >= 1 && SDL_IntersectRect(&visible, &area, &shared) == SDL_TRUE &&
           SDL_RectEquals(&shared, &area) == SDL_TRUE &&
           (!sprite || sprite->solid.covers({area.x - corner.x, area.y - corner.y, area.w, area.h}));
}

// Stamps that both frames have, in the same order, change nothing. Every other stamp is damage.
std::vector<SDL_Rect> damage(std::span<const Placement> before, std::span<const Placement> after) {
    std::vector<SDL_Rect> areas;
    const auto add_gone = [&](std::span<const Placement> gone) {
        for (const Placement& placement : gone) {
            add_area(areas, placement.visible);
        }
    };
    for (const Placement& placement : after) {
        const auto same = std::ranges::find(before, placement);
        if (same == before.end()) {
            add_area(areas, placement.visible);
        } else {
            add_gone({before.begin(), same});
            before = {same + 1, before.end()};
        }
    }
    add_gone(before);
    return areas;
}

} // namespace pegs::platform
