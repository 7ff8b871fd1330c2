#include "games/elimination/view/parts.hpp"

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

void put_ranked_move(ui::Page& page, Rect row, const RankedMove& move, const std::string& figure) {
    const double size = row.h < 28 || row.w < 200 ? 15 : 19;
    const double sign = std::min(26.0, row.h - 2);
    ui::framed(page, row.inset(0, 1), 8, move.played ? theme::gold : theme::paper,
               move.best ? theme::teal : theme::paper, 2);
    row = row.inset(6, 0);
    if (move.best) {
        put_best_sign(page, row.cut_left(sign, 4).centre(), sign);
    }
    row.cut_right(ui::label(page, figure, row, ui::flush_right(theme::bold(size))).w, 4);
    if (move.played) {
        ui::icon(page, "check", row.cut_right(18, 2).centre(), 18, theme::ink);
    }
    ui::label(page, move.name, row, {theme::body(size)});
}

} // namespace

void put_ranked_moves(ui::Page& page, Rect box, const Pegboard& board, const odds::EliminationOdds* solver,
                      Holes played) {
    Rect room = ui::well(page, box, 14).inset(6, 4);
    if (solver == nullptr) {
        put_working(page, room);
        return;
    }
    Rect top = room.cut_top(26).inset(6, 0);
    const std::string title = board.remaining() > 0 ? tr("Ways to make {0}", board.remaining()) : tr("Coach");
    top.cut_left(ui::label(page, title, top, {theme::display(19)}).w, 8);
    ui::label(page, solver->aim() == Aim::win ? tr("Chance to win") : tr("Expected score"), top,
              ui::flush_right(theme::body(15), theme::soft_ink));

    // No roll has more than 15 ways, so columns always hold them all.
    constexpr double least_pitch = 21;
    const std::vector<RankedMove> moves = ranked_moves(board, *solver, played);
    const std::vector<std::string> figures = figures_of(moves, solver->aim());
    const int count = count_of(moves);
    const int fit = std::min(room.w > 450 ? 5 : 8, static_cast<int>(room.h / least_pitch));
    const int across = (count + fit - 1) / fit;
    const int down = (count + across - 1) / across;
    room.h = std::min(room.h, 42.0 * down);
    for (int place = 0; place < count; ++place) {
        put_ranked_move(page, room.column(place / down, across, 6).row(place % down, down), nth(moves, place),
                        nth(figures, place));
    }
}

} // namespace pegs::elimination
