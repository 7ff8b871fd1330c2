#include "games/snakes/lab/lab.hpp"

#include "engine/words/words.hpp"
#include "games/snakes/view/board_view.hpp"
#include "games/snakes/workshop/figures.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace pegs::snakes {
namespace {

/// As `put_heat` takes them: with the place beside the board, and the goal.
std::vector<double> from_start_to_goal(std::vector<double> visits, int squares) {
    visits.insert(visits.begin(), 0);
    visits.resize(to_size(squares + 1));
    return visits;
}

/// A spot has the colour that its square will settle on, so it sinks in where the trials have got there.
void put_exact_spots(ui::Page& page, const BoardView& board, const std::vector<double>& exact) {
    const std::vector<int> levels = rank_heat(exact);
    for (int number = 1; number <= count_of(levels); ++number) {
        const Rect box = board.square(number);
        ui::disc(page, box.corner() + Point{box.w, box.h} * 0.72, box.w * 0.36,
                 heat_colour(nth(levels, number - 1)), theme::ink, 1);
    }
    const int busiest = place_of(exact, std::ranges::max(exact)) + 1;
    board.outline(page, busiest, theme::ink);
}

class LabBoard final : public LabPart {
public:
    ui::Block trial(const Match& match, const AnyGame& before, ui::Tween move) override {
        return on_board(match.setup().rules.as<Rules>(), [&match, &before, move](ui::Page& page,
                                                                                 const BoardView& board) {
            const Seats& seats = match.setup().seats;
            const Cast cast{seats, std::vector<Stance>(seats.size())};
            const std::vector<int>& squares = match.game().as<Game>().squares();
            const auto* event = match.last_event<Event>();
            board.put_board(page, squares);
            if (event == nullptr || !event->walk || !move.running(page.now())) {
                board.put_tokens(page, cast, squares);
                return;
            }
            const int goal = match.setup().rules.as<Rules>().board.squares();
            const double pace = move.length / std::max(move.length, plan_timeline(*event, goal, 0, 1).end());
            board.put_move(page, cast, before.as<Game>().squares(), squares, event->player,
                           plan_timeline(*event, goal, move.start, pace));
        });
    }

    ui::Block map(const BoardMap& figures) override {
        const auto& rules = figures.rules.as<Rules>();
        const std::vector<double> visits = from_start_to_goal(figures.seen, rules.board.squares());
        const bool tried = std::ranges::max(visits) > 0;
        const auto paint = [figures, visits, tried](ui::Page& page, const BoardView& board) {
            board.put_in_layers(page);
            if (tried) {
                put_heat(page, board, visits);
            }
            if (!figures.exact.empty()) {
                put_exact_spots(page, board, figures.exact);
            }
            if (figures.guess && *figures.guess < count_of(visits) - 2) {
                board.outline(page, *figures.guess + 1, theme::focus);
            }
            page.on_tap(board.box(), [&board, mark = figures.mark, last = count_of(visits) - 2](Point at) {
                if (const int square = board.square_at(at).value_or(0); square >= 1 && square <= last) {
                    mark(square - 1);
                }
            });
        };
        return ui::column({on_board(rules, paint),
                           ui::only_if(tried, heat_legend(visits).at_most({420, ui::unlimited}))},
                          6)
            .grown();
    }

private:
    ui::Block on_board(const Rules& rules, const std::function<void(ui::Page&, const BoardView&)>& paint) {
        if (!view_ || drawn_.board != rules.board || drawn_.start != rules.start) {
            drawn_ = rules;
            view_.emplace(rules);
        }
        return ui::painted({}, {150},
                           [&board = *view_, paint](ui::Page& page, Rect box) {
                               board.place(page, box.fitted(board.size()));
                               page.read_as("", [&] { paint(page, board); });
                           })
            .grown();
    }

    Rules drawn_;
    std::optional<BoardView> view_;
};

} // namespace

std::unique_ptr<LabPart> lab_board() {
    return std::make_unique<LabBoard>();
}

} // namespace pegs::snakes
