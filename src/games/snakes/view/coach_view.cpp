#include "games/snakes/view/coach_view.hpp"

#include "engine/words/odds.hpp"
#include "games/snakes/words.hpp"
#include "table/advice.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace pegs::snakes {
namespace {

void put_ranked_walk(ui::Page& page, Rect row, const odds::RatedWalk& rated, const std::string& figure) {
    namespace theme = ui::theme;
    if (rated.best) {
        page.draw(ui::Panel{.box = row.inset(-6, 0),
                            .radius = 10,
                            .fill = theme::paper,
                            .border = theme::teal,
                            .border_width = 2});
        put_best_sign(page, {row.x + 14, row.centre().y}, std::min(28.0, row.h - 2));
    }
    row.cut_left(34);
    const double size = row.h < 30 ? 15 : 18;
    ui::label(page, figure, row.cut_right(72, 6).moved(-4, 0),
              {theme::bold(size), theme::ink, ui::Align::right});
    ui::label(page, walk_in_full(rated.walk), row, {theme::body(size)});
}

} // namespace

void put_ranked_walks(ui::Page& page, Rect box, const Game& game, const odds::SnakesOdds* solver) {
    namespace theme = ui::theme;
    page.draw(ui::Panel{box.inset(-6, -2), 14, theme::sand});
    Rect room = box.inset(8, 2);
    if (solver == nullptr) {
        ui::label(page, tr("Working it out…"), room, {theme::body(), theme::soft_ink, ui::Align::centre});
        return;
    }
    const bool to_win = solver->aim() == Aim::win;
    Rect top = room.cut_top(room.h < 150 ? 24 : 32);
    top.cut_left(ui::label(page, tr("Coach"), top, {theme::display(19)}).w, 8);
    ui::label(page, to_win ? words::chance_heading(solver->method()) : tr("Expected turns to go"), top,
              {theme::body(15), theme::soft_ink, ui::Align::right});
    const std::vector<odds::RatedWalk> ranking = solver->rank(game);
    const double pitch = std::min(48.0, room.h / static_cast<double>(ranking.size()));
    std::vector<double> values(ranking.size());
    std::ranges::transform(ranking, values.begin(), &odds::RatedWalk::value);
    const std::vector<std::string> figures = words::ranked_figures(values, solver->aim());
    for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
        put_ranked_walk(page, room.cut_top(pitch), ranking[rank], figures[rank]);
    }
}

} // namespace pegs::snakes
