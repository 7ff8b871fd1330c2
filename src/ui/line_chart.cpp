#include "ui/line_chart.hpp"

#include "base/lists.hpp"
#include "draw/drawing.hpp"
#include "ui/text.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::ui {
namespace {

constexpr Font tick_font = theme::body(15);
constexpr double badge_room = 44;
/// For strokes that run along the plot's edge.
constexpr double plot_margin = 4;

Point plotted(Rect plot, Point point) {
    return {plot.x + point.x * plot.w, plot.bottom() - std::clamp(point.y, 0.0, 1.0) * plot.h};
}

/// The line's place in the chart picks its dashes, so that it can be followed without colour.
void add_chart_line(draw::Drawing& drawing, Rect plot, const Series& line, std::size_t place) {
    const std::vector<std::vector<double>> dashes{{18, 6, 6, 6}, {10, 7}, {1, 6},        {14, 6, 1, 6},
                                                  {4, 6},        {24, 7}, {1, 5, 1, 12}, {10, 5, 1, 5, 1, 5}};
    const std::vector<Point> course = mapped(line.points, std::bind_front(plotted, plot));
    if (line.bold) {
        drawing.fill(draw::polyline(course)
                         .line_to({course.back().x, plot.bottom()})
                         .line_to({course.front().x, plot.bottom()}),
                     line.colour.faded(0.13));
    }
    drawing.stroke(draw::polyline(course), line.colour,
                   line.bold ? draw::Pen{4.5} : draw::Pen{2.6, dashes[place % dashes.size()]});
}

void put_chart_lines(Page& page, Rect plot, const std::vector<Series>& lines) {
    const Rect sheet{0, 0, plot.w + 2 * plot_margin, plot.h + 2 * plot_margin};
    draw::Drawing drawing(sheet);
    for (const bool bold : {false, true}) {
        for (std::size_t place = 0; place < lines.size(); ++place) {
            if (lines[place].bold == bold && !lines[place].points.empty()) {
                add_chart_line(drawing, sheet.inset(plot_margin), lines[place], place);
            }
        }
    }
    // Its text as SVG tells one chart from another.
    page.draw(Picture{"chart " + std::to_string(std::hash<std::string>{}(draw::to_svg(drawing))),
                      [drawing] { return drawing; }, plot.corner() - Point{plot_margin, plot_margin}});
}

/// The point of a line that is furthest from the other lines, and clear of the edges and earlier badges.
Point badge_place(Rect plot, const std::vector<Series>& lines, const Series& line,
                  const std::vector<Point>& taken) {
    Point best;
    double most_room = -1;
    for (std::size_t index = 0; index < line.points.size(); ++index) {
        const auto midway = [&](const Series& series) {
            const Point next = series.points.at(std::min(index + 1, series.points.size() - 1));
            return plotted(plot, (series.points.at(index) + next) * 0.5);
        };
        const Point at = midway(line);
        double room = plot.h;
        for (const Series& other : lines) {
            if (&other != &line) {
                room = std::min(room, std::abs(midway(other).y - at.y));
            }
        }
        const bool crowded = std::ranges::any_of(
            taken, [at](Point badge) { return std::hypot(badge.x - at.x, badge.y - at.y) < badge_room; });
        room += (crowded ? 0 : 2 * plot.h) + (plot.inset(badge_room / 2).contains(at) ? plot.h : 0);
        if (room >= most_room) {
            most_room = room;
            best = at;
        }
    }
    // A line that runs along an edge must not take its badge over the axis's labels.
    const Rect inside = plot.inset(badge_room / 2);
    return {std::max(inside.x, std::min(best.x, inside.right())),
            std::max(inside.y, std::min(best.y, inside.bottom()))};
}

} // namespace

void line_chart(Page& page, Rect box, const LineChart& chart) {
    double label_width = 0;
    for (const Tick& tick : chart.up) {
        label_width = std::max(label_width, page.width(tick.label, tick_font) + 1);
    }
    const double tick_height = line_height(page, tick_font);
    box.cut_top(tick_height / 2);
    const Rect below = box.cut_bottom(tick_height, tick_height / 2);
    const Rect beside = box.cut_left(label_width, 12);
    const Rect plot = box.inset(plot_margin, 0);
    page.draw(Panel{plot.inset(-plot_margin), 8, white.faded(0.6)});
    for (const Tick& tick : chart.up) {
        const double y = plotted(plot, {0, tick.at}).y;
        page.draw(Panel{.box = {plot.x, y - 0.6, plot.w, 1.2}, .fill = theme::divider});
        // A low chart has room for the labels at its ends alone.
        if (tick.at == 0 || tick.at == 1 || plot.h / count_of(chart.up) >= tick_height) {
            label(page, tick.label, {beside.x, y - 10, beside.w, 20},
                  flush_right(tick_font, theme::soft_ink));
        }
    }
    double all_labels = 0;
    for (const Tick& tick : chart.across) {
        all_labels += page.width(tick.label, tick_font);
    }
    for (const Tick& tick : chart.across) {
        const double width =
            (page.width(tick.label, tick_font) + 1) * std::min(1.0, below.w / (all_labels + 16));
        const double left = std::min(plot.x, below.right() - all_labels - 16);
        label(page, tick.label,
              {std::lerp(std::max(left, below.x), below.right() - width, tick.at), below.y, width, below.h},
              {tick_font, theme::soft_ink});
    }
    put_chart_lines(page, plot, chart.lines);
    std::vector<Point> badges;
    for (const Series& line : chart.lines) {
        if (line.badge && !line.points.empty()) {
            badges.push_back(badge_place(plot, chart.lines, line, badges));
            line.badge(page, badges.back());
        }
    }
}

double round_axis_top(double value) {
    const double quarter = std::max(1.0, value / 4);
    const double power = std::pow(10, std::floor(std::log10(quarter)));
    for (const double step : {1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0}) {
        if (step * power >= quarter && std::fmod(step * power, 1) == 0) {
            return 4 * step * power;
        }
    }
    return 40 * power;
}

} // namespace pegs::ui
