#include "games/snakes/lab/lab.hpp"

#include "engine/words/words.hpp"
#include "games/snakes/view/board_view.hpp"
#include "games/snakes/workshop/figures.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes {
namespace {

/// By the square root, since one square by the goal often has many times the visits of most.
Colour colour_of_visits(double visits, double top) {
    return visits > 0 ? heat_colour(std::sqrt(visits / top)) : white;
}

ui::Block visits_scale(double top) {
    constexpr int shades = 24;
    const ui::Block strip = ui::painted({60, 300}, {14}, [](ui::Page& page, Rect box) {
        for (int shade = 0; shade < shades; ++shade) {
            page.draw(ui::Panel{.box = box.column(shade, shades).inset(-0.3, 0),
                                .fill = heat_colour((shade + 0.5) / shades)});
        }
    });
    const auto mark = [](double visits, ui::Align align) {
        return ui::text(visits > 0 ? words::amount(visits) : "0", {theme::bold(15), theme::ink, align})
            .sized({})
            .grown();
    };
    return ui::column({strip, ui::row({mark(0, ui::Align::left), mark(top / 4, ui::Align::centre),
                                       mark(top, ui::Align::right)})})
        .read_as("")
        .at_most({340, ui::unlimited});
}

void put_visits(ui::Page& page, const BoardView& board, const BoardMap& figures) {
    const int squares = figures.rules.as<Rules>().board.squares() - 1;
    board.put_in_layers(page);
    if (std::ranges::max(figures.seen) > 0) {
        for (int number = 1; number <= squares; ++number) {
            page.draw(ui::Panel{.box = board.square(number).inset(0.5),
                                .fill = colour_of_visits(nth(figures.seen, number - 1), figures.top)});
        }
        board.put_markings(page);
    }
    // A spot has the colour that its square will settle on, so it sinks in where the trials have got there.
    for (int number = 1; number <= count_of(figures.exact); ++number) {
        const Rect box = board.square(number);
        ui::disc(page, box.corner() + Point{box.w, box.h} * 0.72, box.w * 0.36,
                 colour_of_visits(nth(figures.exact, number - 1), figures.top), theme::ink, 1);
    }
    if (figures.guess && *figures.guess < squares) {
        board.outline(page, *figures.guess + 1, theme::focus);
    }
    page.on_tap(board.box(), [&board, mark = figures.mark, squares](Point at) {
        if (const int square = board.square_at(at).value_or(0); square >= 1 && square <= squares) {
            mark(square - 1);
        }
    });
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
        const auto paint = [figures](ui::Page& page, const BoardView& board) {
            put_visits(page, board, figures);
        };
        return ui::column({on_board(figures.rules.as<Rules>(), paint), visits_scale(figures.top)}, 8).grown();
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
