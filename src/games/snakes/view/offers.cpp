#include "games/snakes/view/parts.hpp"

#include "games/snakes/info/info.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {
namespace {

constexpr double offer_gap = 6;

bool offer_bumps(const Game& game, const Walk& walk) {
    Game after = game;
    return !after.apply(Pick{walk.steps}).bumped.empty();
}

ui::Control offer_control(std::string id, Rect box, const Offers& offers, const Walk& walk) {
    return {.id = std::move(id),
            .label = walk_length(walk),
            .box = box,
            .press = [pick = offers.pick, walk] { pick(walk); },
            .enabled = offers.enabled,
            .attracts = true,
            .meaning = {.context = walk_end(walk)}};
}

void put_bump_sign(ui::Page& page, Point centre, double size) {
    ui::disc(page, centre, size, theme::red, white, 2);
    ui::icon(page, "bump", centre, size * 0.72, white);
}

/// Returns the face of the button, for the words.
Rect put_offer_face(ui::Page& page, const ui::Control& control) {
    constexpr double radius = 12;
    constexpr double lip = 4;
    const ui::Look look = page.add(control);
    if (look.focused) {
        ui::focus_ring(page, control.box.inset(2), radius);
    }
    Rect face = control.box.inset(0, lip / 2);
    page.draw(
        ui::Panel{face.moved(0, lip / 2), radius, control.enabled ? theme::gold_edge : theme::paper_edge});
    face.y += look.pressed ? lip / 2 : -lip / 2;
    const Colour fill = control.enabled ? theme::gold : theme::sand;
    page.draw(ui::Panel{face, radius, lighter(fill, look.hovered ? 0.6 : 0.3), fill});
    return face;
}

void put_offer_words(ui::Page& page, Rect face, int key, const Walk& walk) {
    face = face.inset(8, 0);
    const Rect cap = face.cut_left(20, 6).centred(20, 24);
    ui::framed(page, cap, 5, theme::paper, theme::gold_edge, 1.3);
    ui::label(page, std::to_string(key), cap, ui::centred(theme::body(15), theme::soft_ink));
    if (walk.climbed() || walk.slid()) {
        ui::icon(page, walk.climbed() ? "ladder" : "snake", face.cut_right(20).centre() + Point{0, 6}, 24,
                 theme::ink);
    }
    Rect lines = face.centred(face.w, 44);
    ui::label(page, walk_end(walk), lines.cut_bottom(20), {theme::body(15), theme::ink});
    ui::label(page, walk_length(walk), lines, {theme::display(20)});
}

} // namespace

void put_offer_frames(ui::Page& page, const BoardView& board, const Offers& offers) {
    for (const Walk& walk : offers.walks) {
        if (walk.climbed() || walk.slid()) {
            board.put_trail(page, walk.landed, walk.to);
        }
    }
    for (const Walk& walk : offers.walks) {
        const Rect box = board.square(walk.landed);
        const ui::Look look = page.add(offer_control(square_id(walk.landed), box, offers, walk));
        page.draw(ui::Panel{.box = box, .radius = 6, .fill = theme::gold.faded(look.hovered ? 0.8 : 0.55)});
        board.outline(page, walk.landed, theme::gold_edge);
        if (look.focused) {
            ui::focus_ring(page, box, 6);
        }
    }
}

void put_offer_badges(ui::Page& page, const BoardView& board, const Offers& offers) {
    for (const Walk& walk : offers.walks) {
        board.put_badge(page, walk.landed, walk.moved() ? fmt::format("+{}", walk.steps) : walk_length(walk),
                        theme::gold);
        if (offer_bumps(offers.game, walk)) {
            const Rect box = board.square(walk.to);
            put_bump_sign(page, {box.x + box.w * 0.15, box.bottom() - box.h * 0.2},
                          std::clamp(box.w * 0.5, 20.0, 34.0));
        }
    }
}

double offer_buttons_height(const Offers& offers) {
    return offers.walks.size() > 2 ? 2 * theme::finger + offer_gap + 1 : 70;
}

void put_offer_buttons(ui::Page& page, Rect box, const Offers& offers) {
    const int count = count_of(offers.walks);
    for (int index = 0; index < count; ++index) {
        const Walk& walk = nth(offers.walks, index);
        const Rect cell = box.row(index / 2, (count + 1) / 2, offer_gap)
                              .column(index % 2, std::min(2, count - index / 2 * 2), offer_gap);
        ui::Control control = offer_control(fmt::format("move-{}", walk.steps), cell, offers, walk);
        control.preferred = index == 0 && count > 1;
        const Rect face = put_offer_face(page, control);
        page.read_as("", [&] { put_offer_words(page, face, index + 1, walk); });
        if (offers.hint && offers.hint->steps == walk.steps) {
            ui::framed(page, face, 12, transparent, theme::teal, 4);
            put_best_sign(page, Point{face.x + 16, face.y - 2}, 28);
        }
        if (offer_bumps(offers.game, walk)) {
            put_bump_sign(page, {cell.right() - 10, cell.y + 4}, 26);
        }
    }
}

} // namespace pegs::snakes
