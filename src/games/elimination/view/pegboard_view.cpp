#include "games/elimination/view/parts.hpp"

#include "base/translate.hpp"
#include "games/elimination/art/box.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {
namespace {

/// Cut into the board: dark, with light on the lower lip.
void put_hole_number(ui::Page& page, const HoleRow& row, int hole, int number) {
    const ui::Font font = theme::display(std::max(theme::smallest_type, std::round(row.type_size)));
    const Point at = row.centre(hole) - Point{0, row.radius * 1.18 + font.size * 0.14};
    if (!page.high_contrast()) {
        page.draw(ui::Text{std::to_string(number), at + Point{0, std::min(font.size / 32, 1.6)}, font,
                           set_in(page.comfort()).material.glint, ui::Align::centre});
    }
    page.draw(ui::Text{std::to_string(number), at, font, art::hole_ink, ui::Align::centre});
}

void put_hole_ring(ui::Page& page, Rect hole, double reach, Colour colour) {
    ui::framed(page, hole.inset(-reach), hole.w / 2 + reach, transparent, colour, reach);
}

void put_lining(ui::Page& page, Rect box, double scale) {
    const Size size{box.w / scale, box.h / scale};
    put_of_set(
        page, fmt::format("lining {:.1f} {:.1f}", size.w, size.h),
        [size](const draw::Set& set) { return art::lining(set, size); }, box.corner(), scale);
}

void put_peg_of(ui::Page& page, const draw::Set& set, art::PegKind kind, Point centre, double scale,
                double opacity) {
    put_of_set(
        page, set, kind == art::PegKind::earlier ? "green peg" : "yellow peg",
        [kind](const draw::Set& in) { return art::peg(in, kind); }, centre, scale, opacity);
}

} // namespace

void put_peg(ui::Page& page, art::PegKind kind, Point centre, double scale, double opacity) {
    put_peg_of(page, set_in(page.comfort()), kind, centre, scale, opacity);
}

std::optional<art::PegKind> peg_in(int hole, Holes open, Holes pegging) {
    if (open.has(hole)) {
        return std::nullopt;
    }
    return pegging.has(hole) ? art::PegKind::this_roll : art::PegKind::earlier;
}

Places::Places(const ui::Page& page, const ui::Block& top)
    : rest(ui::screen_room(page).centred(std::min(ui::screen_room(page).w, 1400.0), ui::screen_room(page).h)),
      heading(rest.cut_top(top.height(page, rest.w).wanted, page.spaced(12))),
      inscribed(rest.h > (page.upright() ? 330 : 235) * (1 + 0.8 * (page.text_scale() - 1)) + 70) {}

// Its size does not depend on what lies below it, so that the holes stay where they are.
Rect Places::take_board(const ui::Page& page, const ui::Block& board, double share) {
    const ui::Span height = board.height(page, rest.w);
    return rest.cut_top(std::clamp(rest.h * share, height.least, height.wanted + 20), page.spaced(14));
}

ui::Block pegboard(const ui::Page& page, const Rules& rules, const ui::Block& inscription,
                   const std::function<void(ui::Page&, const HoleRow&, int hole)>& put) {
    const bool narrow = page.upright() || page.size().w < 48 * rules.holes + 56;
    const HolePlan plan{rules.holes, narrow ? 2 : 1, page.text_scale(), is_box(rules)};
    const auto height = [plan](const ui::Page& /*page*/, double width) {
        return ui::Span{plan.height(width, theme::finger / 2),
                        plan.height(width, plan.largest_radius(width))};
    };
    const auto paint = [plan, put](ui::Page& on, Rect box) {
        if (plan.tiles) {
            put_lining(on, box.inset(-on.spaced(6), -on.spaced(6)), 1);
        }
        for (int place = 0; place < plan.rows; ++place) {
            const HoleRow row = plan.row(box, place);
            if (plan.tiles) {
                put_rod(on, row);
            }
            for (int hole = row.first; hole < row.first + row.count; ++hole) {
                put(on, row, hole);
            }
        }
    };
    const ui::Block rows([](const ui::Page& /*page*/) { return ui::Span{}; }, height, paint);
    // The rim and the edge are as wide as the page's margins.
    const double scale = page.by_room(0.5, 1);
    const auto put_slab = [scale](ui::Page& on, Rect box) {
        put_of_set(
            on, fmt::format("pegboard {:.1f} {:.1f}", box.w / scale, box.h / scale),
            [=](const draw::Set& set) { return art::pegboard(set, box.w / scale, box.h / scale); },
            box.corner(), scale);
    };
    const ui::Block face =
        ui::column({rows.grown(), inscription.padded(8, 0)}, plan.tiles ? 10 : 2).padded(22, 22).on(put_slab);
    return ui::column({face.grown(), ui::spring().grown(0).tall({16 * scale})});
}

ui::Look offer_hole(ui::Page& page, const HoleRow& row, int hole, const std::function<void(int)>& press,
                    bool enabled, bool pegged) {
    return page.add({.id = fmt::format("hole-{}", hole),
                     .label = std::to_string(hole),
                     .press = [press, hole] { press(hole); },
                     .enabled = enabled,
                     .preferred = true,
                     .shape = [row, hole](Point at) { return hole_at(row, at) == hole; },
                     .meaning = {.role = ui::Meaning::Role::choice,
                                 .value = pegged ? 1 : 0,
                                 .context = row.tile ? tr("Tile") : tr("Hole")}},
                    row.box(hole));
}

int hole_of_key(const ui::KeyPressed& input) {
    const std::size_t index = std::string_view("1234567890-=").find(input.character);
    return input.key == ui::Key::character && index != std::string_view::npos ? static_cast<int>(index) + 1
                                                                              : 0;
}

void put_hole(ui::Page& page, const HoleRow& row, int hole, const HoleLook& look) {
    if (row.tile) {
        put_tile(page, row, hole, look);
        return;
    }
    if (look.number > 0) {
        put_hole_number(page, row, hole, look.number);
    }
    const double scale = row.radius / art::hole_radius;
    const Rect box = row.box(hole);
    put_of_set(page, "hole", art::hole, box.centre(), scale);
    if (look.inviting && look.attention.focused) {
        ui::focus_ring(page, box, row.radius);
    } else if (look.inviting) {
        const bool stands_out = look.attention.hovered || look.hinted;
        if (page.high_contrast()) {
            put_hole_ring(page, box, 9 * scale, theme::night);
        }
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

void put_small_pegboard(ui::Page& page, Point centre, double scale, const std::vector<int>& holes, Holes open,
                        Holes pegging, bool tiles) {
    const int count = count_of(holes);
    const double width = count * 52.0 + 14;
    const Point corner = centre - Point{width / 2, 50} * scale;
    HoleRow row{corner.x + 7 * scale, 52 * scale, corner.y + 62 * scale, 20 * scale, count};
    put_of_set(
        page, fmt::format("slab {}", count),
        [width](const draw::Set& set) { return draw::slab(set.material, width, 92, 14, 7, 6); }, corner,
        scale);
    if (tiles) {
        row.y = corner.y + 47 * scale;
        row.tile = {42 * scale, 76 * scale};
        put_lining(page, {corner.x + 5 * scale, corner.y + 5 * scale, (width - 10) * scale, 82 * scale},
                   scale);
        put_rod(page, row);
    }
    for (int place = 1; place <= count; ++place) {
        // Holes too small for their numbers are only a pattern.
        const int hole = nth(holes, place - 1);
        put_hole(page, row, place,
                 {.peg = peg_in(hole, open, pegging), .number = row.type_size >= 9 ? hole : 0});
    }
}

void put_illustration(ui::Page& page, const draw::Set& set, Point centre, double scale) {
    // The dice are shaken, and two pegs drop in to match them. A still picture shows the end of that.
    constexpr Seconds round_length = 5;
    const Seconds time = page.lively ? std::fmod(page.now() + 3, round_length) : round_length;
    const ui::Tween shake{0, 0.8};
    put_of_set(page, set, "menu pegboard", art::menu_pegboard, centre, scale);
    for (const int hole : {1, 3, 4}) {
        const double dropped = hole == 1 ? 1 : ui::Tween{0.6 * hole - 0.5, 0.25}.progress(time);
        put_peg_of(page, set, hole == 1 ? art::PegKind::earlier : art::PegKind::this_roll,
                   centre + (art::menu_hole(hole) - Point{0, 24 * (1 - dropped * dropped)}) * scale,
                   art::menu_hole_scale * scale, std::min(1.0, 3 * dropped));
    }
    const double part = shake.progress(time);
    const int turn = 30 * static_cast<int>(std::lround(12 * ui::ease_out(part))) % 360;
    const double y = 59 - 14 * std::abs(std::sin(part * 9.42)) * (1 - part);
    put_die(page, 3, 6, turn - 12, centre + Point{-36, y} * scale, 0.6 * scale);
    put_die(page, 4, 6, 10 - turn, centre + Point{36, y} * scale, 0.6 * scale);
}

} // namespace pegs::elimination
