#include "ui/bar_chart.hpp"

#include "ui/widgets.hpp"

#include <algorithm>

namespace pegs::ui {
namespace {

constexpr Font bar_font = theme::bold(19);

double widest(const Page& page, const std::vector<std::string>& words, double size) {
    double most = 1;
    for (const std::string& word : words) {
        most = std::max(most, page.ruler().width(word, theme::bold(size)));
    }
    return most;
}

/// The largest at which all of them fit.
double fitting_size(const Page& page, const std::vector<std::string>& words, double width) {
    const double size = page.enlarged(bar_font).size;
    return std::floor(std::min(size, size * width / widest(page, words, size)));
}

void put_bar_labels(Page& page, Rect strip, const BarChart& chart) {
    const int groups = count_of(chart.labels);
    const double pitch = strip.w / groups;
    const bool whole = fitting_size(page, chart.labels, pitch - 8) >= theme::smallest_type;
    const auto& labels = whole ? chart.labels : chart.short_labels;
    const bool between = !whole && chart.ranges;
    strip = strip.moved(between ? pitch / 2 : 0, 0);
    int every = 1;
    while (every < groups && fitting_size(page, labels, pitch * every - 4) < theme::smallest_type) {
        ++every;
    }
    const double size = std::max(theme::smallest_type, fitting_size(page, labels, pitch * every * 0.75));
    for (int group = every / 2; group + every / 2 < groups - (between ? 1 : 0); group += every) {
        inscribe(page, nth(labels, group), strip.column(group, groups).centred(pitch * every, strip.h),
                 centred(theme::bold(size)));
    }
}

void put_grid(Page& page, Rect side, Rect plot, const std::vector<std::string>& ticks, double size) {
    const int gaps = count_of(ticks) - 1;
    for (int tick = 0; tick <= gaps; ++tick) {
        const double y = plot.bottom() - plot.h * tick / gaps;
        page.draw(Panel{
            {plot.x, y - 1, plot.w, tick == 0 ? 3 : 1.3}, 1, tick == 0 ? theme::soft_ink : theme::divider});
        if (tick % gaps == 0 || plot.h / gaps >= size * 1.3) {
            inscribe(page, nth(ticks, tick), {side.x, y - size, side.w, 2 * size},
                     flush_right(theme::bold(size), theme::soft_ink));
        }
    }
}

double bar_width(Rect plot, const BarChart& chart) {
    return std::min(plot.w / count_of(chart.labels) * 0.8 / count_of(chart.sets), 190.0);
}

/// One size for every set's figures, or 0 if they do not all fit.
double figure_size(const Page& page, Rect plot, const BarChart& chart,
                   std::vector<std::string> BarSet::*figures) {
    const double width =
        chart.sets.size() == 1 ? plot.w / count_of(chart.labels) - 4 : bar_width(plot, chart) - 2;
    double size = unlimited;
    for (const BarSet& set : chart.sets) {
        size = (set.*figures).empty() ? 0 : std::min(size, fitting_size(page, set.*figures, width));
    }
    return size >= theme::smallest_type ? size : 0;
}

Rect bar_cell(Rect plot, const BarChart& chart, int set, int group) {
    const int sets = count_of(chart.sets);
    return plot.column(group, count_of(chart.labels))
        .centred(bar_width(plot, chart) * sets, plot.h)
        .column(set, sets, 2);
}

void put_bar(Page& page, Rect cell, const BarSet& set, int group, double size) {
    const double seen = cell.h * nth(set.heights, group);
    const double expected = set.lines.empty() ? 0 : cell.h * nth(set.lines, group);
    if (seen > 0) {
        put_seen_bar(page, Rect(cell).cut_bottom(std::max(seen, 2.0)), set.colour);
    }
    if (!set.lines.empty()) {
        put_expected_line(page, {cell.centre().x, cell.bottom() - expected}, cell.w + 2);
    }
    if (size > 0) {
        const bool under_line = expected > seen + size * 1.2 + 10;
        const Point above{cell.centre().x,
                          cell.bottom() - (under_line ? seen : std::max(seen, expected)) - size * 0.6 - 5};
        inscribe(page, nth(set.figures, group), Rect::around(above, 10 * size, size),
                 centred(theme::bold(size), darker(set.colour, 0.35)));
    }
}

void put_bar_chart(Page& page, Rect plot, const BarChart& chart) {
    const int groups = count_of(chart.labels);
    const double line = line_height(page, bar_font);
    const double tick_size = std::max(theme::smallest_type, fitting_size(page, chart.ticks, plot.w / 8) - 2);
    const Rect side = plot.cut_left(widest(page, chart.ticks, tick_size) + 1, 6);
    if (chart.flagged) {
        page.draw(Panel{.box = plot.column(*chart.flagged, groups),
                        .radius = std::min(10.0, plot.w / groups / 3),
                        .fill = theme::gold.faded(0.3),
                        .border = theme::gold_edge,
                        .border_width = 2});
    }
    page.on_tap(plot, [plot, groups, tapped = chart.tapped](Point at) {
        tapped(std::clamp(static_cast<int>((at.x - plot.x) / plot.w * groups), 0, groups - 1));
    });
    put_bar_labels(page, plot.cut_bottom(line + 2, 3), chart);
    const double size = figure_size(page, plot, chart, &BarSet::figures);
    const double line_size = plot.h > 6 * line ? figure_size(page, plot, chart, &BarSet::line_figures) : 0;
    const Rect row = plot.cut_top(line_size > 0 ? line + 2 : 0);
    plot.cut_top(size > 0 || plot.h > 6 * line ? line + 4 : line / 2);
    put_grid(page, side, plot, chart.ticks, tick_size);
    if (line_size > 0) {
        put_expected_line(page, {side.centre().x, row.centre().y}, std::min(side.w, 24.0));
    }
    for (int bar = 0; bar < groups * count_of(chart.sets); ++bar) {
        const BarSet& set = nth(chart.sets, bar / groups);
        const Rect cell = bar_cell(plot, chart, bar / groups, bar % groups);
        put_bar(page, cell, set, bar % groups, size);
        if (line_size > 0) {
            inscribe(page, nth(set.line_figures, bar % groups),
                     Rect::around({cell.centre().x, row.centre().y}, plot.w, line),
                     centred(theme::bold(line_size)));
        }
    }
}

struct Tracer {
    draw::Drawing& drawing;

    void operator()(const Panel& panel) const {
        const draw::Path shape =
            draw::rounded_box(panel.box, std::min({panel.radius, panel.box.w / 2, panel.box.h / 2}));
        drawing.fill(shape, panel.fill_bottom.value_or(panel.fill));
        if (panel.border_width > 0) {
            drawing.stroke(shape, panel.border, panel.border_width);
        }
    }
    void operator()(const Text& text) const { drawing.label(text); }
    void operator()(const Picture& picture) const {
        drawing.add(picture.make(), {picture.origin, picture.scale});
    }
    void operator()(const auto& /*other*/) const {}
};

} // namespace

void put_seen_bar(Page& page, Rect box, Colour colour) {
    page.draw(Panel{box, std::min({5.0, box.w / 4, box.h / 2}), lighter(colour, 0.22), colour});
}

void put_expected_line(Page& page, Point centre, double width) {
    page.draw(Panel{Rect::around(centre, width, 7), 3.5, theme::paper});
    page.draw(Panel{Rect::around(centre, width, 4), 2, theme::ink});
}

Block bar_chart(BarChart chart) {
    const Block::Height height = [](const Page& page, double /*width*/) {
        return Span{70 + 2.5 * line_height(page, bar_font)};
    };
    return Block([](const Page& /*page*/) { return Span{}; }, height,
                 [chart = std::move(chart)](Page& page, Rect box) {
                     page.read_as("", [&] { put_bar_chart(page, box, chart); });
                 })
        .grown();
}

draw::Drawing to_drawing(const Canvas& canvas) {
    draw::Drawing drawing({0, 0, canvas.size.w, canvas.size.h});
    for (const Mark& mark : canvas.marks) {
        std::visit(Tracer{drawing}, mark);
    }
    return drawing;
}

} // namespace pegs::ui
