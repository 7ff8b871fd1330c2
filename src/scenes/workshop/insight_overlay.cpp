#include "scenes/snakes/board_view.hpp"
#include "scenes/workshop/insight_view.hpp"
#include "ui/widgets.hpp"
#include "words/odds.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::scenes {
namespace {

/// So few, that all the dots of a board are a handful of sprites.
constexpr int heat_levels = 6;

double heat_part(int level) {
    return (level - 1.0) / (heat_levels - 1);
}

/// Levels go by ratio, or the busy squares before the goal would leave all the others looking alike.
int heat_level(double visits, double most) {
    constexpr double ratio = 1.6;
    const double below_top = std::floor(std::log(most / visits) / std::log(ratio));
    return static_cast<int>(std::max(1.0, heat_levels - below_top));
}

void put_heat_dot(ui::Page& page, ui::Point centre, double largest, int level) {
    const double size = largest * std::lerp(0.3, 1.0, heat_part(level));
    page.draw(ui::Panel{.box = ui::Rect::around(centre, size, size),
                        .radius = size / 2,
                        .fill = ui::mix({0xD9701A}, {0x4A0A12}, heat_part(level))});
}

void put_heat_legend(ui::Page& page, ui::Point top, double most) {
    constexpr double height = 22;
    constexpr double pitch = 18;
    constexpr double gap = 10;
    const ui::TextStyle style{ui::theme::bold(14)};
    const std::string before = words::tr("Visits a game: few");
    const std::string after = words::tr("up to {0}", words::amount(most));
    const double before_width = page.width(before, style.font) + 2;
    const double width = before_width + heat_levels * pitch + page.width(after, style.font) + 3 * gap;
    const ui::Rect pill{std::max(0.0, top.x - width / 2), std::min(top.y, page.size().h - height), width,
                        height};
    page.draw(ui::Panel{.box = pill,
                        .radius = height / 2,
                        .fill = ui::theme::paper,
                        .border = ui::theme::soft_ink,
                        .border_width = 1});
    ui::Rect room = pill.inset(gap, 0);
    ui::label(page, before, room.cut_left(before_width), style);
    for (int level = 1; level <= heat_levels; ++level) {
        put_heat_dot(page, room.cut_left(pitch).centre(), pitch - 2, level);
    }
    ui::label(page, after, room, {style.font, style.colour, ui::Align::right});
}

void mark_square(ui::Page& page, const BoardView& board, int number, SquareFault fault) {
    const ui::Rect box = board.square(number);
    const double size = std::clamp(box.w * 0.5, 18.0, 36.0);
    // On a tiny square the sign leans out, to leave the number clear.
    const double offset = box.w * 0.45 + size / 2;
    put_fault_sign(page, fault, box.corner() + ui::Point{offset, offset}, size);
}

} // namespace

void put_heat(ui::Page& page, const BoardView& board, const std::vector<double>& visits) {
    constexpr ui::Colour tint{0xE8590C, 0.3};
    const double most = std::ranges::max(visits);
    const int goal = static_cast<int>(visits.size()) - 1;
    double right = 0;
    for (int number = 1; number <= goal; ++number) {
        const ui::Rect box = board.square(number);
        right = std::max(right, box.right());
        if (visits[number] > 0 && number < goal) {
            const int level = heat_level(visits[number], most);
            page.draw(ui::Panel{.box = box, .fill = tint.faded(heat_part(level))});
            put_heat_dot(page, box.corner() + ui::Point{box.w, box.h} * 0.8, box.w * 0.34, level);
        }
    }
    const ui::Rect first = board.square(1);
    put_heat_legend(page, {(first.x + right) / 2, first.bottom() + 2}, most);
}

void put_fault_sign(ui::Page& page, SquareFault fault, ui::Point centre, double size) {
    const bool trap = fault == SquareFault::trap;
    page.draw(ui::Panel{.box = ui::Rect::around(centre, size, size),
                        .radius = trap ? size / 6 : size / 2,
                        .fill = trap ? ui::theme::red : ui::white,
                        .border = trap ? ui::white : ui::theme::ink,
                        .border_width = trap ? 1.0 : 2.0});
    ui::icon(page, trap ? "warning" : "cross", centre, size * 0.72, trap ? ui::white : ui::theme::ink);
}

void put_faults(ui::Page& page, const BoardView& board, const odds::BoardReport& report) {
    for (const snakes::Jump jump : report.reach.idle_jumps) {
        mark_square(page, board, jump.from, SquareFault::unreachable);
    }
    // Every square before a wall is a trap, but the wall is what needs mending.
    if (report.obstacle) {
        for (const int number : report.obstacle->squares) {
            mark_square(page, board, number, SquareFault::trap);
        }
    }
}

} // namespace pegs::scenes
