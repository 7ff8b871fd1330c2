#include "games/snakes/view/parts.hpp"

#include "games/snakes/art/jump_words.hpp"
#include "games/snakes/info/info.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {
namespace {

bool offer_bumps(const Game& game, const Walk& walk) {
    Game after = game;
    return !after.apply(Pick{walk.steps}).bumped.empty();
}

ui::Control offer_control(std::string id, const Offers& offers, const Walk& walk) {
    return {.id = std::move(id),
            .label = walk_length(walk),
            .press = [pick = offers.pick, walk] { pick(walk); },
            .enabled = offers.enabled,
            .attracts = true,
            .meaning = {.context = walk_end(walk)}};
}

std::string badge_of(const Walk& walk) {
    return walk.moved() ? fmt::format("+{}", walk.steps) : walk_length(walk);
}

void put_bump_sign(ui::Page& page, Point centre, double size) {
    ui::disc(page, centre, size, theme::red, white, 2);
    ui::icon(page, "bump", centre, size * 0.72, white);
}

ui::Block walk_face(int key, const Walk& walk, const JumpWords& names, bool best, bool bumps) {
    const ui::Block cap = ui::line(std::to_string(key), ui::centred(theme::body(15), theme::soft_ink))
                              .padded(6, 1)
                              .on([](ui::Page& page, Rect box) {
                                  ui::framed(page, box, 5, theme::paper, theme::gold_edge, 1.3);
                              });
    const ui::Block bump = ui::emblem({20, 18}, [](ui::Page& page, Point centre, double scale) {
        put_bump_sign(page, centre, 22 * scale);
    });
    const ui::Block jump =
        ui::column({ui::only_if(bumps, bump),
                    ui::only_if(walk.climbed() || walk.slid(),
                                ui::icon(names.of({walk.landed, walk.to}).icon, 20, theme::ink))});
    const ui::Block words = ui::column({ui::text(walk_length(walk), {theme::display(19)}),
                                        ui::text(walk_end(walk), {theme::body(14)})})
                                .grown();
    return ui::row({ui::one_of({cap.middle().centre(), best_sign()}, best ? 1 : 0), words, jump}, 6)
        .padded(10, 0)
        .read_as("");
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
        const ui::Look look = page.add(offer_control(square_id(walk.landed), offers, walk), box);
        page.draw(ui::Panel{.box = box, .radius = 6, .fill = theme::gold.faded(look.hovered ? 0.8 : 0.55)});
        board.outline(page, walk.landed, theme::gold_edge);
        if (look.focused) {
            ui::focus_ring(page, box, 6);
        }
    }
}

void put_offer_badges(ui::Page& page, const BoardView& board, const Offers& offers) {
    for (const Walk& walk : offers.walks) {
        board.put_badge(page, walk.landed, badge_of(walk), theme::gold);
        if (offer_bumps(offers.game, walk)) {
            const Rect box = board.square(walk.to);
            put_bump_sign(page, {box.x + box.w * 0.15, box.bottom() - box.h * 0.2},
                          std::clamp(box.w * 0.5, 20.0, 34.0));
        }
    }
}

ui::Block offer_buttons(const Offers& offers, const draw::Set& set) {
    const int count = count_of(offers.walks);
    const auto button = [&](int index, bool brief) {
        const Walk& walk = nth(offers.walks, index);
        ui::Control control = offer_control(fmt::format("move-{}", walk.steps), offers, walk);
        control.preferred = index == 0 && count > 1;
        const bool best = offers.hint && offers.hint->steps == walk.steps;
        return ui::button_with(
                   control, ui::ButtonKind::gold,
                   brief ? ui::line(badge_of(walk), ui::centred(theme::display(22))).padded(12, 0).read_as("")
                         : walk_face(index + 1, walk, jump_words(set), best, offer_bumps(offers.game, walk)))
            .tall({0, 60})
            .under([best](ui::Page& page, Rect box) {
                if (best) {
                    ui::framed(page, box, 12, transparent, theme::teal, 3);
                }
            });
    };
    // Four take two lines, even if their words must wrap. With large text they are as brief as the board's
    // badges.
    const ui::Blocks buttons = tabulated(count, [&](int index) { return button(index, false); });
    return ui::by_ems(
        {{30, ui::grid(buttons, 8)},
         {17, ui::grid(mapped(buttons, [](const ui::Block& one) { return one.sized({}); }), 8, 2)},
         {0, ui::grid(tabulated(count, [&](int index) { return button(index, true); }), 8)}});
}

} // namespace pegs::snakes
