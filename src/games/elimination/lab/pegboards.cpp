#include "games/elimination/lab/lab.hpp"

#include "games/elimination/info/info.hpp"
#include "games/elimination/view/parts.hpp"
#include "ui/widgets.hpp"

namespace pegs::elimination {
namespace {

ui::Block seat_board(const Seat& seat, const Pegboard& board) {
    const Rules& rules = board.rules();
    const ui::Block picture =
        ui::figure({rules.holes * 52.0 + 24, 106}, 0.25, [board](ui::Page& page, Point centre, double scale) {
            page.read_as("", [&] {
                put_small_pegboard(page, centre, scale, Holes::up_to(board.rules().holes).list(),
                                   board.open(), board.pegging(), is_box(board.rules()));
            });
        });
    const std::string level = words::level_name(seat.brain);
    const ui::Block name =
        ui::text(board.finished() ? tr("{0}: {1}", level, tr("Score {0}", board.score())) : level,
                 {theme::display(19)});
    return ui::column({ui::row({token_emblem(seat, 0.5), name.grown()}, 6), picture.grown()}).grown();
}

class LabPegboards final : public LabPart {
public:
    ui::Block trial(const Match& match, const AnyGame& /*before*/, ui::Tween /*move*/) override {
        const Setup& setup = match.setup();
        Game game(setup.rules.as<Rules>(), setup.players());
        std::vector boards(setup.seats.size(), game.board());
        for (const Move& move : match.moves()) {
            const Event event = game.apply(move);
            nth(boards, event.player) = event.board;
        }
        return ui::column(
                   tabulated(setup.players(),
                             [&](int seat) { return seat_board(nth(setup.seats, seat), nth(boards, seat)); }),
                   8)
            .at_most({ui::unlimited, 150.0 * setup.players()})
            .grown();
    }
};

} // namespace

std::unique_ptr<LabPart> lab_pegboards() {
    return std::make_unique<LabPegboards>();
}

} // namespace pegs::elimination
