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

void put_heat_legend(ui::Page& page, Point top, double most) {
    constexpr double height = 22;
    constexpr double pitch = 18;
    constexpr double gap = 10;
    const ui::TextStyle style{theme::bold(14)};
    const std::string before = tr("Visits a game: few");
    const std::string after = tr("up to {0}", words::amount(most));
    const double before_width = page.width(before, style.font) + 2;
    const double width = before_width + heat_levels * pitch + page.width(after, style.font) + 3 * gap;
    const Rect pill{std::max(0.0, top.x - width / 2), std::min(top.y, page.size().h - height), width, height};
    ui::framed(page, pill, height / 2, theme::paper, theme::soft_ink, 1);
    Rect room = pill.inset(gap, 0);
    ui::label(page, before, room.cut_left(before_width), style);
    room.cut_left(gap / 2);
    for (const Colour colour : heat_colours) {
        page.draw(ui::Panel{.box = room.cut_left(pitch).inset(0, 4), .fill = colour});
    }
    ui::label(page, after, room, ui::flush_right(style.font, style.colour));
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

void put_heat(ui::Page& page, const BoardView& board, const std::vector<double>& visits) {
    const std::span before_goal = std::span(visits).subspan(1, visits.size() - 2);
    const std::vector<int> levels = rank_heat(before_goal);
    double right = 0;
    for (int number = 1; number <= std::ssize(levels); ++number) {
        const Rect box = board.square(number);
        const int level = nth(levels, number - 1);
        right = std::max(right, box.right());
        page.draw(ui::Panel{.box = box.inset(0.5),
                            .fill = level > 0 ? heat_colours.at(to_size(level - 1)) : white});
    }
    board.put_markings(page);
    const Rect first = board.square(1);
    put_heat_legend(page, {(first.x + right) / 2, first.bottom() + 2}, std::ranges::max(before_goal));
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
