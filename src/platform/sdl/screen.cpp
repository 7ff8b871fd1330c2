#include "platform/sdl/painter.hpp"

#include <algorithm>

namespace pegs::platform {
namespace {

bool is_software(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(&renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

SDL_Rect joined(const SDL_Rect& first, const SDL_Rect& second) {
    SDL_Rect both{};
    SDL_UnionRect(&first, &second, &both);
    return both;
}

/// Joins the area with others where that is less to paint. Joining all that overlap would let confetti
/// snowball into the whole screen.
void add_area(std::vector<SDL_Rect>& areas, SDL_Rect area) {
    const auto saves_work = [&](const SDL_Rect& other) {
        const SDL_Rect both = joined(area, other);
        return both.w * both.h <= area.w * area.h + other.w * other.h;
    };
    for (auto other = std::ranges::find_if(areas, saves_work); other != areas.end();
         other = std::ranges::find_if(areas, saves_work)) {
        area = joined(area, *other);
        areas.erase(other);
    }
    areas.push_back(area);
}

/// Rectangles that cover all that may look different between two frames: all but the placements that both
/// have, in the same order.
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

void fill_area(SDL_Renderer* renderer, const SDL_Rect& area, SDL_Color colour) {
    SDL_SetRenderDrawBlendMode(renderer,
                               colour.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(renderer, &area);
}

void draw_part(SDL_Renderer* renderer, const Placement& placement, const SDL_Rect& part) {
    const SDL_Color tint = to_sdl(placement.tint);
    if (!placement.sprite) {
        fill_area(renderer, part, tint);
        return;
    }
    const SDL_BlendMode blending = placement.hides(part) ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    for (const auto& [texture, box] : placement.sprite->tiles) {
        const SDL_Rect whole{placement.corner.x + box.x, placement.corner.y + box.y, box.w, box.h};
        if (SDL_Rect target{}; SDL_IntersectRect(&whole, &part, &target) == SDL_TRUE) {
            const SDL_Rect source{target.x - whole.x, target.y - whole.y, target.w, target.h};
            SDL_SetTextureBlendMode(texture.get(), blending);
            SDL_SetTextureColorMod(texture.get(), tint.r, tint.g, tint.b);
            SDL_SetTextureAlphaMod(texture.get(), tint.a);
            SDL_RenderCopy(renderer, texture.get(), &source, &target);
        }
    }
}

} // namespace

Screen::Screen(SDL_Renderer& renderer, const Fonts& fonts, const Assets& assets)
    : renderer_(&renderer), keeps_pixels_(is_software(renderer)), painter_(renderer, fonts, assets) {}

SDL_Rect Screen::whole() const {
    SDL_Rect box{};
    SDL_GetRendererOutputSize(renderer_, &box.w, &box.h);
    return box;
}

void Screen::prepare(const ui::Canvas& canvas) {
    const SDL_Rect all = whole();
    painter_.placements(canvas, all.w, all.h);
}

std::vector<SDL_Rect> Screen::paint(const ui::Canvas& canvas) {
    const SDL_Rect all = whole();
    std::vector<Placement> placements = painter_.placements(canvas, all.w, all.h);
    auto areas = keeps_pixels_ && !shown_.empty() ? damage(shown_, placements) : std::vector{all};
    shown_ = std::move(placements);
    for (const SDL_Rect& area : areas) {
        repaint(area);
    }
    return areas;
}

void Screen::reset() {
    invalidate();
    painter_.forget();
}

// Blending is most of a frame's work, so painting starts at the top placement that hides all under it.
void Screen::repaint(const SDL_Rect& area) {
    const auto cover = std::find_if(shown_.rbegin(), shown_.rend(),
                                    [&](const Placement& placement) { return placement.hides(area); });
    const bool covered = cover != shown_.rend();
    if (!covered) {
        fill_area(renderer_, area, to_sdl({}));
    }
    for (const Placement& placement : std::span(covered ? cover.base() - 1 : shown_.begin(), shown_.end())) {
        if (SDL_Rect part{}; SDL_IntersectRect(&placement.visible, &area, &part) == SDL_TRUE) {
            draw_part(renderer_, placement, part);
        }
    }
}

} // namespace pegs::platform
