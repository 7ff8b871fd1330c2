#include "games/elimination/view/parts.hpp"

#include "games/elimination/art/box.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {
namespace {

Point hinge_of(const HoleRow& row, int hole) {
    const Rect box = row.box(hole);
    return {box.centre().x, box.y + art::tile_stands * box.h};
}

} // namespace

void put_rod(ui::Page& page, const HoleRow& row) {
    const double thick = std::clamp(row.box(row.first).h / 22, 2.0, 8.0);
    const Rect rod{row.left, hinge_of(row, row.first).y - thick / 2, row.pitch * row.count, thick};
    page.draw(ui::Panel{rod.moved(0, thick / 2), thick / 2, draw::shade.faded(0.4)});
    page.draw(ui::Panel{rod, thick / 2, {0xFFE9A0}, theme::gold_edge});
}

void put_tile(ui::Page& page, const HoleRow& row, int hole, const HoleLook& look) {
    const Rect box = row.box(hole);
    const Size sweep{box.w, box.h};
    const Point hinge = hinge_of(row, hole);
    const double fallen = page.reduced_motion() ? 1 : look.dropped * look.dropped;
    const int leaning = look.attention.pressed ? 1 : 0;
    const int steps = look.peg ? std::max(1, static_cast<int>(fallen * art::tile_steps)) : leaning;
    const art::PegKind kind = look.peg.value_or(art::PegKind::this_roll);
    const Rect upright = art::tile_face(sweep, 0).moved(hinge.x, hinge.y);
    const Rect face = art::tile_face(sweep, steps).moved(hinge.x, hinge.y);
    const double radius = 0.11 * box.w;
    if (look.peg) {
        // The felt is less worn where the tile stood.
        page.draw(ui::Panel{upright, radius, draw::shade.faded(0.2)});
    }
    const Rect outline{face.x, face.y - 0.045 * box.h, face.w, face.h + 0.045 * box.h + 2};
    if (look.inviting && look.attention.focused) {
        ui::focus_ring(page, outline, radius);
    } else if (look.inviting) {
        const bool stands_out = look.attention.hovered || look.hinted;
        const double reach = std::max(2.0, box.w / (stands_out ? 16 : 28));
        ui::framed(page, outline.inset(-reach), radius + reach, transparent, stands_out ? theme::gold : white,
                   reach + 1);
    }
    put_of_set(
        page, fmt::format("tile {:.1f} {:.1f} {} {}", box.w, box.h, steps, static_cast<int>(kind)),
        [=](const draw::Set& set) { return art::tile(set, sweep, steps, kind); }, hinge);
    const double size = steps == art::tile_steps ? 0.62 * face.h : row.type_size;
    if (look.number > 0 && (steps <= 1 || (steps == art::tile_steps && size >= theme::smallest_type))) {
        const Colour ink = kind == art::PegKind::earlier && steps > 1 ? theme::cream : art::hole_ink;
        ui::inscribe(page, std::to_string(look.number), face,
                     ui::centred(theme::display(std::max(theme::smallest_type, std::round(size))), ink));
    }
    if (look.hinted) {
        put_best_sign(page, {hinge.x, hinge.y + 0.17 * box.h}, 0.26 * box.h);
    }
}

} // namespace pegs::elimination
