#include "ui/line_chart.hpp"

#include "ui/text.hpp"

#include <algorithm>
#include <array>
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

/// Through whole numbers, which no locale can alter. It must not be negative.
std::string svg_tenths(double value) {
    const long tenths = std::lround(value * 10);
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

std::string svg_place(Point point) {
    return svg_tenths(point.x) + ' ' + svg_tenths(point.y);
}

std::string svg_paint(Colour colour) {
    const auto level = [&](unsigned shift) { return std::to_string((colour.rgb >> shift) & 0xFFU); };
    return "rgb(" + level(16) + ',' + level(8) + ',' + level(0) + ')';
}

/// In short pieces, because the rasteriser drifts on long slopes.
std::string svg_course(Rect plot, const std::vector<Point>& points) {
    constexpr double longest_piece = 30;
    Point pen = plotted(plot, points.front());
    std::string course = 'M' + svg_place(pen);
    for (const Point point : points) {
        const Point step = plotted(plot, point) - pen;
        const double pieces = std::ceil(std::hypot(step.x, step.y) / longest_piece);
        for (int piece = 1; piece <= pieces; ++piece) {
            course += 'L' + svg_place(pen + step * (piece / pieces));
        }
        pen = pen + step;
    }
    return course;
}

/// The line's place in the chart picks its dashes, so that it can be followed without colour.
std::string svg_line(Rect plot, const Series& line, std::size_t place) {
    constexpr std::array dashes{"18 6 6 6", "10 7", "1 6",      "14 6 1 6",
                                "4 6",      "24 7", "1 5 1 12", "10 5 1 5 1 5"};
    const std::string course = svg_course(plot, line.points);
    const std::string paint = svg_paint(line.colour);
    std::string svg;
    if (line.bold) {
        svg = R"(<path fill-opacity="0.13" fill=")" + paint + R"(" d=")" + course + 'V' +
              svg_tenths(plot.bottom()) + 'H' + svg_tenths(plotted(plot, line.points.front()).x) + R"(Z"/>)";
    }
    return svg + R"(<path fill="none" stroke-linejoin="round" stroke-linecap="round" stroke=")" + paint +
           R"(" stroke-width=")" + (line.bold ? "4.5" : "2.6") + R"(" stroke-dasharray=")" +
           (line.bold ? "none" : dashes.at(place % dashes.size())) + R"(" d=")" + course + R"("/>)";
}

void put_chart_lines(Page& page, Rect plot, const std::vector<Series>& lines) {
    const Rect sheet{0, 0, std::ceil(plot.w + 2 * plot_margin), std::ceil(plot.h + 2 * plot_margin)};
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + svg_tenths(sheet.w) +
                      R"(" height=")" + svg_tenths(sheet.h) + R"(" viewBox="0 0 )" +
                      svg_place({sheet.w, sheet.h}) + R"(">)";
    for (const bool bold : {false, true}) {
        for (std::size_t place = 0; place < lines.size(); ++place) {
            const Series& line = lines[place];
            if (line.bold == bold && !line.points.empty()) {
                svg += svg_line({plot_margin, plot_margin, plot.w, plot.h}, line, place);
            }
        }
    }
    svg += "</svg>";
    page.draw(Picture{"chart " + std::to_string(std::hash<std::string>{}(svg)),
                      [svg, sheet] {
                          return Artwork{svg, sheet, {}};
                      },
                      plot.corner() - Point{plot_margin, plot_margin}});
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
    return best;
}

} // namespace

void line_chart(Page& page, Rect box, const LineChart& chart) {
    double label_width = 0;
    for (const Tick& tick : chart.up) {
        label_width = std::max(label_width, page.width(tick.label, tick_font) + 1);
    }
    box.cut_top(10);
    const Rect below = box.cut_bottom(22, 8);
    const Rect beside = box.cut_left(label_width, 12);
    const Rect plot = box.inset(plot_margin, 0);
    page.draw(Panel{plot.inset(-plot_margin), 8, white.faded(0.6)});
    for (const Tick& tick : chart.up) {
        const double y = plotted(plot, {0, tick.at}).y;
        page.draw(Panel{.box = {plot.x, y - 0.6, plot.w, 1.2}, .fill = theme::divider});
        label(page, tick.label, {beside.x, y - 10, beside.w, 20}, {tick_font, theme::soft_ink, Align::right});
    }
    for (const Tick& tick : chart.across) {
        const double width = page.width(tick.label, tick_font) + 1;
        label(page, tick.label, {plot.x + tick.at * (plot.w - width), below.y, width, below.h},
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
