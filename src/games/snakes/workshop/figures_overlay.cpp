#include "engine/words/words.hpp"
#include "games/snakes/view/board_view.hpp"
#include "games/snakes/workshop/figures.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <array>

namespace pegs::snakes {
namespace {

/// Each is darker than the last, so the order shows without colour.
constexpr std::array<Colour, heat_levels> heat_colours{
    {{0xFFF3B8}, {0xFED976}, {0xFDA847}, {0xF2702F}, {0xD2321F}, {0x8A0F26}}};

/// Of the squares before the goal.
std::span<const double> on_the_way(const std::vector<double>& visits) {
    return std::span(visits).subspan(1, visits.size() - 2);
}

void mark_square(ui::Page& page, const BoardView& board, int number, SquareFault fault) {
    const Rect box = board.square(number);
    const double size = std::clamp(box.w * 0.5, 18.0, 36.0);
    // On a tiny square the sign leans out, to leave the number clear.
    const double offset = box.w * 0.45 + size / 2;
    put_fault_sign(page, fault, box.corner() + Point{offset, offset}, size);
}

} // namespace

std::vector<int> rank_heat(std::span<const double> visits) {
    std::vector<double> sorted(visits.begin(), visits.end());
    std::erase(sorted, 0.0);
    std::ranges::sort(sorted);
    std::vector<int> levels(visits.size());
    std::ranges::transform(visits, levels.begin(), [&sorted](double count) {
        // Squares that are all but equal share the middle of their ranks.
        constexpr double alike = 1.01;
        const auto below = std::ranges::lower_bound(sorted, count / alike) - sorted.begin();
        const auto up_to = std::ranges::upper_bound(sorted, count * alike) - sorted.begin();
        return count > 0 ? 1 + static_cast<int>((below + up_to) * heat_levels / (2 * std::ssize(sorted))) : 0;
    });
    return levels;
}

Colour heat_colour(double part) {
    const double place = std::clamp(part, 0.0, 1.0) * (heat_levels - 1);
    const int below = std::min(static_cast<int>(place), heat_levels - 2);
    return mix(nth(heat_colours, below), nth(heat_colours, below + 1), place - below);
}

void put_heat(ui::Page& page, const BoardView& board, const std::vector<double>& visits) {
    const std::vector<int> levels = rank_heat(on_the_way(visits));
    for (int number = 1; number <= std::ssize(levels); ++number) {
        const Rect box = board.square(number);
        const int level = nth(levels, number - 1);
        page.draw(ui::Panel{.box = box.inset(0.5),
                            .fill = level > 0 ? heat_colours.at(to_size(level - 1)) : white});
    }
    board.put_markings(page);
}

ui::Block heat_legend(const std::vector<double>& visits) {
    const ui::Block scale = ui::painted({60, 108}, {14}, [](ui::Page& page, Rect box) {
        for (int level = 0; level < heat_levels; ++level) {
            page.draw(ui::Panel{.box = box.column(level, heat_levels), .fill = nth(heat_colours, level)});
        }
    });
    return ui::flow(
        {ui::text(tr("Visits a game: few"), {theme::bold(14)}), scale.grown(),
         ui::text(tr("up to {0}", words::amount(std::ranges::max(on_the_way(visits)))), {theme::bold(14)})},
        8);
}

void put_fault_sign(ui::Page& page, SquareFault fault, Point centre, double size) {
    const bool trap = fault == SquareFault::trap;
    ui::framed(page, Rect::around(centre, size, size), trap ? size / 6 : size / 2, trap ? theme::red : white,
               trap ? white : theme::ink, trap ? 1.0 : 2.0);
    ui::icon(page, trap ? "warning" : "cross", centre, size * 0.72, trap ? white : theme::ink);
}

void put_faults(ui::Page& page, const BoardView& board, const odds::BoardReport& report) {
    for (const Jump jump : report.reach.idle_jumps) {
        mark_square(page, board, jump.from, SquareFault::unreachable);
    }
    // Every square before a wall is a trap, but the wall is what needs mending.
    if (report.obstacle) {
        for (const int number : report.obstacle->squares) {
            // The place beside the board is not drawn here. The panel names it.
            if (number > 0) {
                mark_square(page, board, number, SquareFault::trap);
            }
        }
    }
}

} // namespace pegs::snakes
