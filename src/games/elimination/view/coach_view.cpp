#include "games/elimination/view/parts.hpp"

#include "games/elimination/info/coaching.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace pegs::elimination {
namespace {

/// One line of the coach's list.
struct RankedMove {
    std::string name;
    odds::Outlook outlook;
    bool best = false;
    bool played = false;
};

std::vector<RankedMove> ranked_moves(const Pegboard& board, const odds::EliminationOdds& solver,
                                     Holes played) {
    auto moves = mapped(solver.rank(board), [&](const odds::RatedWay& way) {
        return RankedMove{pegs_added(way.pegs), way.outlook, way.best, way.pegs == played};
    });
    for (const odds::RatedDice& rated : solver.rank_dice(board)) {
        moves.push_back({tr_n("{0} die", "{0} dice", rated.dice.count), rated.outlook, rated.best});
    }
    return moves;
}

std::vector<std::string> figures_of(const std::vector<RankedMove>& moves, Aim aim) {
    const auto values = mapped(moves, [aim](const RankedMove& move) {
        return aim == Aim::win ? move.outlook.win.value() : move.outlook.expected_score;
    });
    return words::ranked_figures(values, aim);
}

ui::Block ranked_move(const RankedMove& move, const std::string& figure, double size) {
    return ui::row({ui::only_if(move.best, best_sign(size + 5)),
                    ui::only_if(move.played, ui::icon(move.best ? "check" : "hand", size, theme::ink)),
                    ui::line(move.name, {theme::body(size)}).grown(), ui::line(figure, {theme::bold(size)})},
                   5)
        .padded(8, 1)
        .on([move](ui::Page& page, Rect box) {
            const Colour other = move.played ? theme::track : theme::paper;
            ui::framed(page, box, 8, move.best ? lighter(theme::green, 0.82) : other,
                       move.best ? theme::teal : theme::divider, move.best ? 2 : 1);
        });
}

} // namespace

ui::Block coach_list(const Pegboard& board, const odds::EliminationOdds* solver, Holes played,
                     const ui::Block& reason) {
    if (solver == nullptr) {
        return ui::well(working());
    }
    const std::vector<RankedMove> moves = ranked_moves(board, *solver, played);
    const std::vector<std::string> figures = figures_of(moves, solver->aim());
    const int count = count_of(moves);
    const auto rows_in = [&](double size) {
        return tabulated(
            count, [&](int place) { return ranked_move(nth(moves, place), nth(figures, place), size); });
    };
    const ui::Block top =
        ui::flow({ui::text(board.remaining() > 0 ? tr("Ways to make {0}", board.remaining()) : tr("Coach"),
                           {theme::display(19)})
                      .grown(),
                  ui::text(solver->aim() == Aim::win ? tr("Chance to win") : tr("Expected score"),
                           ui::flush_right(theme::body(15), theme::soft_ink))},
                 8);
    const ui::Blocks rows = rows_in(18);
    const ui::Block ways =
        (count > 8 ? ui::by_ems({{46, ui::grid(rows, 8, 5)}, {0, ui::grid(rows_in(14), 5, 5)}})
                   : ui::by_ems(
                         {{28, ui::grid(rows, 8, (count + 2) / 3)}, {0, ui::grid(rows, 8, (count + 3) / 4)}}))
            .at_most({ui::unlimited, 56.0 * count});
    return ui::well(ui::column({top, reason, ways.grown()}, 4));
}

ui::Block coach_reason(const Pegboard& board, const odds::EliminationOdds* solver, Holes played,
                       double size) {
    return solver != nullptr
               ? ui::text(reason_for_best(board, *solver, played), {theme::bold(size), theme::green})
               : ui::Block();
}

} // namespace pegs::elimination
