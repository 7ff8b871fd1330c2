#include "games/elimination/view/parts.hpp"

#include "base/translate.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {
namespace {

constexpr double drawn_hole_radius = 41;

/// Cut into the wood: dark, with light on the lower lip.
void put_hole_number(ui::Page& page, int number, Point hole, double radius) {
    const ui::Font font = theme::display(radius * 1.22);
    const Point at{hole.x, hole.y - radius * 1.58};
    page.draw(ui::Text{std::to_string(number), at + Point{0, 1.5}, font, {0xFFF0CE}, ui::Align::centre});
    page.draw(ui::Text{std::to_string(number), at, font, {0x4A2A12}, ui::Align::centre});
}

void put_hole_ring(ui::Page& page, Rect hole, double reach, Colour colour) {
    ui::framed(page, hole.inset(-reach), hole.w / 2 + reach, transparent, colour, reach);
}

} // namespace

void put_peg(ui::Page& page, art::PegKind kind, Point centre, double scale, double opacity) {
    put_drawing(
        page, kind == art::PegKind::earlier ? "green peg" : "yellow peg", [kind] { return art::peg(kind); },
        centre, scale, opacity);
}

std::optional<art::PegKind> peg_in(int hole, Holes open, Holes pegging) {
    if (open.has(hole)) {
        return std::nullopt;
    }
    return pegging.has(hole) ? art::PegKind::this_roll : art::PegKind::earlier;
}

void put_pegboard(ui::Page& page, const EliminationLayout& layout) {
    put_sized(page, "pegboard", art::pegboard, layout.pegboard);
    for (int hole = 1; hole <= layout.holes.count; ++hole) {
        put_hole_number(page, hole, layout.holes.centre(hole), layout.holes.radius);
    }
    const ui::Font font = theme::bold(16);
    const std::array entries{std::pair{art::PegKind::this_roll, tr("This roll")},
                             std::pair{art::PegKind::earlier, tr("Earlier rolls")}};
    constexpr double peg_room = 32;
    constexpr double gap = 24;
    const double natural = page.width(entries[0].second, font) + page.width(entries[1].second, font) + 2;
    const double width = std::min(natural, layout.legend.w - 2 * peg_room - gap);
    Rect key = layout.legend.centred(width + 2 * peg_room + gap, layout.legend.h);
    for (const auto& [kind, meaning] : entries) {
        put_peg(page, kind, key.cut_left(peg_room - 8, 8).centre(), 0.36);
        ui::label(page, meaning, key.cut_left((page.width(meaning, font) + 1) * width / natural, gap),
                  {font});
    }
}

void put_hole(ui::Page& page, const HoleRow& row, int hole, const HoleLook& look) {
    const double scale = row.radius / drawn_hole_radius;
    const Rect box = row.box(hole);
    put_drawing(page, "hole", art::hole, box.centre(), scale);
    if (look.inviting && look.attention.focused) {
        ui::focus_ring(page, box, row.radius);
    } else if (look.inviting) {
        const bool stands_out = look.attention.hovered || look.hinted;
        put_hole_ring(page, box, (stands_out ? 8 : 5) * scale, stands_out ? theme::teal : theme::paper);
    }
    if (look.peg) {
        const double height = page.reduced_motion() ? 0 : (1 - look.dropped * look.dropped) * 34 * scale;
        put_peg(page, *look.peg, box.centre() - Point{0, height}, scale,
                std::min(1.0, 0.3 + 2 * look.dropped));
    } else if (look.attention.pressed) {
        put_peg(page, art::PegKind::this_roll, box.centre() - Point{0, 12 * scale}, scale, 0.6);
    }
    if (look.hinted) {
        // On the rim, so that it is not taken for a peg.
        put_best_sign(page, box.centre() + Point{26 * scale, 24 * scale}, 42 * scale);
    }
}

void put_small_pegboard(ui::Page& page, Point centre, const std::vector<int>& holes, Holes open,
                        Holes pegging) {
    const int count = count_of(holes);
    const Rect slab = Rect::around(centre - Point{0, 4}, count * 52.0 + 14, 92);
    const HoleRow row{.left = slab.x + 7, .pitch = 52, .y = slab.y + 60, .radius = 20, .count = count};
    put_sized(
        page, "slab", [](double w, double h) { return draw::slab(w, h, 14, 7, 6); }, slab);
    for (int place = 1; place <= count; ++place) {
        put_hole_number(page, nth(holes, place - 1), row.centre(place), row.radius);
        put_hole(page, row, place, {peg_in(nth(holes, place - 1), open, pegging)});
    }
}

} // namespace pegs::elimination
