#include "games/elimination/art/box.hpp"

#include "table/art/art.hpp"

namespace pegs::elimination::art {

Rect tile_face(Size sweep, int steps) {
    const double heel = 0.05 * sweep.h;
    const double tip = std::lerp(-tile_stands * sweep.h + heel, (1 - tile_stands) * sweep.h - heel,
                                 1.0 * steps / tile_steps);
    const double top = std::min(tip, -heel);
    return {-sweep.w / 2, top, sweep.w, std::max(tip, heel) - top};
}

Drawing tile(const Set& set, Size sweep, int steps, PegKind kind) {
    const Material& wood = set.material;
    const Rect face = tile_face(sweep, steps);
    const double radius = 0.11 * sweep.w;
    const double thick = 0.045 * sweep.h;
    const bool shows_back = face.bottom() > -face.y;
    Drawing drawing(face.inset(-thick - 6));
    for (const double reach : {1.0, 2.5, 4.0}) {
        drawing.fill(rounded_box(face.moved(1.5, shows_back ? thick : 1).inset(-reach), radius + reach),
                     shade.faded(0.16));
    }
    if (shows_back) {
        const Colour back = kind == PegKind::this_roll ? Colour{0xF8CB35} : darker(wood.edge, 0.3);
        drawing.fill(rounded_box(face.moved(0, thick), radius), darker(back, 0.4));
        drawing.outline(rounded_box(face, radius), linear(evenly({darker(back, 0.08), lighter(back, 0.08)})),
                        lighter(back, 0.25), 1);
        return drawing;
    }
    drawing.outline(rounded_box(face.moved(0, -thick), radius), wood.glint, wood.edge, 1);
    const Material pale{lighter(wood.light, 0.45), mix(wood.light, wood.dark, 0.3), wood.edge, wood.glint,
                        wood.grain.faded(0.6)};
    drawing.add(slab(pale, face.w, face.h, radius, 2, 3, false), {face.corner()});
    return drawing;
}

Drawing lining(const Set& set, Size size) {
    const Rect all{0, 0, size.w, size.h};
    const double wall = std::clamp(size.h / 16, 3.0, 12.0);
    Drawing drawing(all.inset(-2));
    drawing.stroke(rounded_box(all.moved(0, 0.5), 12), set.material.glint, 2);
    drawing.fill(rounded_box(all, 12), linear(evenly({darker(set.material.edge, 0.45), set.material.edge})));
    drawing.add(felt(size.w - wall, size.h - wall - 1, 10, set.felt(Felt::first)), {{wall / 2, wall}});
    return drawing;
}

} // namespace pegs::elimination::art
