#include "games/elimination/view/parts.hpp"

#include "games/elimination/art/box.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace pegs::elimination {

namespace {

ui::Block legend(const Rules& rules) {
    const auto entry = [&](art::PegKind kind, const std::string& meaning) {
        const ui::Block peg =
            ui::emblem({24, 24}, [kind, box = is_box(rules)](ui::Page& page, Point centre, double scale) {
                if (box) {
                    put_of_set(
                        page, fmt::format("small tile {}", static_cast<int>(kind)),
                        [kind](const draw::Set& set) {
                            return art::tile(set, {24, 50}, art::tile_steps, kind);
                        },
                        centre - Point{0, 6 * scale}, scale);
                } else {
                    put_peg(page, kind, centre, 0.36 * scale);
                }
            });
        return ui::row({peg, ui::line(meaning, {theme::bold(15)})}, 8);
    };
    return ui::row(
        {entry(art::PegKind::this_roll, tr("This roll")), entry(art::PegKind::earlier, tr("Earlier rolls"))},
        20);
}

ui::Block owner_of(const SeenGame& view) {
    const Seat& seat = nth(view.seats, view.owner);
    return ui::only_if(view.game.players() > 1 || seat.is_computer(),
                       ui::row({token_emblem(seat, 0.6, view.stance),

                                ui::name(view.name(view.owner), {theme::display(23)})},
                               8)
                           .at_most({320, ui::unlimited}));
}

} // namespace

ui::Block lone_gauge(const Gauges& gauges) {
    if (gauges.by_seat.empty()) {
        return {};
    }
    const Gauge& gauge = gauges.by_seat.front();
    return ui::row(
        {ui::text(gauges.heading, ui::flush_right(theme::body(15))).grown(),
         ui::one_of({ui::line(gauge.figure, {theme::bold(20)}), ui::line("00.0", {theme::bold(20)})}, 0)},
        10);
}

ui::Block score_pill(const ui::Page& page, const Pegboard& board, bool explained) {
    const ui::Block digits = ui::line(
        std::to_string(board.score()),
        ui::centred(theme::display(board.rules().scoring == Scoring::digits ? 21 : 30), theme::gold));
    const ui::Block meaning =
        ui::only_if(explained, ui::text(score_meaning(board), {theme::body(14), theme::cream})
                                   .sized({page.enlarged(theme::body(14)).size * 15}));
    return ui::row({ui::line(tr("Score"), {theme::display(19), theme::cream}), digits.wide({38}).grown(),
                    meaning},
                   12)
        .padded(20, 2)
        .tall({40})
        .on([](ui::Page& on, Rect box) {
            on.draw(ui::Panel{box, std::min(26.0, box.h / 2), theme::night.faded(0.42)});
        })
        .centre();
}

ui::Block inscription(const SeenGame& view, const Gauges& lone) {
    const Rules& rules = view.game.rules();
    const ui::Block round =
        ui::only_if(rules.rounds > 1 || rules.knockout > 0,
                    ui::line(rules.knockout > 0 ? tr("{0} · {1}", tr("Round {0}", view.round),
                                                     tr("Out at {0}", rules.knockout))
                                                : tr("Round {0} of {1}", view.round, rules.rounds),
                             {theme::display(19)}));
    const ui::Block key = legend(rules);
    const ui::Block owner = ui::row({owner_of(view)});
    const ui::Block gauge = lone_gauge(lone);
    const ui::Block left = owner ? owner : round;
    const ui::Block right = gauge ? gauge : ui::only_if(bool{owner}, round);
    const ui::Block both = ui::flow({left.grown(), right.grown(left ? 0 : 1)}, 16);
    const ui::Block with_key =
        left ? ui::row({left.sized({190}).grown(), key, ui::row({ui::spring(), right}).wide({190}).grown()},
                       16)
             : ui::row({key, ui::spring(), right}, 16);
    return ui::fitting({with_key, both ? both : key.centre()}).tall({28});
}

} // namespace pegs::elimination
