#include "scenes/elimination/scene.hpp"

#include "scenes/common/artwork.hpp"
#include "scenes/common/celebration.hpp"
#include "scenes/common/dice_tray.hpp"
#include "scenes/elimination/pegboard_view.hpp"
#include "scenes/elimination/sum_card.hpp"
#include "ui/widgets.hpp"
#include "words/elimination.hpp"

namespace pegs::scenes {

using words::tr;
namespace theme = ui::theme;

EliminationScene::EliminationScene(App& app, Match<elimination::Game>& match) : GameScene(app, match) {}

void EliminationScene::peg(int hole) {
    if (const std::optional<Refusal> refusal = game().check(Pick{hole})) {
        ignored_ = Ignored{*refusal, hole};
        ++ignored_clicks_;
    } else {
        play(Pick{hole});
    }
}

ui::Seconds EliminationScene::show(const Event& event, const elimination::Game& /*before*/) {
    constexpr ui::Seconds drop_length = 0.16;
    ignored_.reset();
    // A quick player may act before the last move has played out, which simply ends it.
    const bool rolled = std::holds_alternative<Roll>(event.move);
    tumble_ = {now(), rolled ? paced(tumble_length) : 0};
    drop_ = {now(), rolled ? 0 : paced(drop_length)};
    return std::max(tumble_.end(), drop_.end());
}

bool EliminationScene::key(const ui::KeyPressed& input) {
    const std::size_t index = std::string_view("1234567890-=").find(input.character);
    if (input.key != ui::Key::character || index == std::string_view::npos) {
        return GameScene::key(input);
    }
    peg(static_cast<int>(index) + 1);
    return true;
}

void EliminationScene::stray_click(ui::Point at, ui::Size page) {
    const EliminationLayout places = layout(page);
    if (places.pegboard.contains(at)) {
        peg(hole_at(places.holes, at).value_or(0));
    } else if (places.tray.contains(at)) {
        roll();
    }
}

EliminationLayout EliminationScene::layout(ui::Size page) const {
    return lay_out_elimination(page, board().rules().holes);
}

void EliminationScene::compose(ui::Page& page) {
    const EliminationLayout places = layout(page.size());
    put_table(page);
    put_pegboard(page, places);
    put_holes(page, places.holes);
    ui::card(page, places.dice_card);
    put_dice_tray(page, places.tray, {Dice{}, board().roll(), tumble_});
    ui::button(page,
               {.id = "roll",
                .label = tr("Roll"),
                .box = places.roll,
                .press = [this] { roll(); },
                .enabled = !game().dice_on_offer().empty(),
                .preferred = true},
               {ui::ButtonKind::main, "die", 27});
    put_sum_card(page, places.sum_card);
    put_score(page, heading(page, places.heading, 30));
    put_confetti(page, celebration());
}

void EliminationScene::put_holes(ui::Page& page, const HoleRow& row) {
    const std::optional<elimination::Event>& event = match().last_event();
    for (int hole = 1; hole <= row.count; ++hole) {
        const bool takes_peg = !game().check(Pick{hole});
        const ui::Look look =
            page.add({.id = fmt::format("hole-{}", hole),
                      .label = std::to_string(hole),
                      .box = row.box(hole),
                      .press = [this, hole] { peg(hole); },
                      .enabled = takes_peg,
                      .preferred = true,
                      .shape = [row, hole](ui::Point at) { return hole_at(row, at) == hole; }});
        const bool newest = event && event->move == Move(Pick{hole});
        put_hole(page, row, hole,
                 {peg_in(hole, board().open(), board().pegging()), newest ? drop_.progress(page.now()) : 1,
                  takes_peg && !rolling(), look});
    }
}

void EliminationScene::put_sum_card(ui::Page& page, ui::Rect card) {
    ui::card(page, card);
    const std::string nudge = ignored_ ? words::why_ignored(ignored_->why, ignored_->hole, board()) : "";
    if (rolling()) {
        put_rolling(page, card);
    } else if (board().finished()) {
        ui::button(page, play_again(put_outcome(page, card, board())),
                   {ui::ButtonKind::resume, "restart", 24});
    } else if (board().roll().count() == 0) {
        put_invitation(page, card, nudge);
    } else {
        put_sum(page, card, board(), nudge);
    }
}

void EliminationScene::put_score(ui::Page& page, ui::Rect room) const {
    const double width = std::min(372.0, room.w - 32);
    ui::Rect pill = room.centred(width, room.h);
    pill.x = std::min(page.area().centre().x - width / 2, room.right() - 8 - width);
    page.draw(ui::Panel{pill, pill.h / 2, theme::night.faded(0.42)});
    pill = pill.inset(24, 0);
    pill.cut_left(ui::label(page, tr("Score"), pill, {theme::display(20), theme::cream}).w, 10);
    ui::label(page, std::to_string(board().score()), pill.cut_left(48, 10),
              {theme::display(32), theme::gold, ui::Align::centre});
    page.draw(ui::Panel{.box = pill.cut_left(1, 14).inset(0, 12), .fill = theme::tan.faded(0.4)});
    ui::paragraph(page,
                  board().remaining() > 0 ? tr("Sum of the open holes before this roll")
                                          : tr("Sum of the open holes"),
                  pill, {theme::body(15), theme::cream});
}

} // namespace pegs::scenes
