#include "draw/outline.hpp"

#include <algorithm>

namespace pegs::draw {
namespace {

bool is_solid(const Paint& paint) {
    if (const auto* gradient = std::get_if<Gradient>(&paint)) {
        return std::ranges::all_of(gradient->stops, [](Stop stop) { return stop.colour.opacity >= 1; });
    }
    return std::get<Colour>(paint).opacity >= 1;
}

} // namespace

void add_blank(Drawing& drawing, const Path& path, double line_width) {
    drawing.stroke(path, black, 2 * line_width);
    drawing.fill(path, white);
}

Drawing traced(const Drawing& drawing, double line_width) {
    Drawing tracing(drawing.bounds());
    for (const Shape& shape : drawing.shapes()) {
        if (!shape.pen && is_solid(shape.paint)) {
            add_blank(tracing, shape.path, line_width);
        }
    }
    for (Label label : drawing.labels()) {
        label.colour = black;
        tracing.label(std::move(label));
    }
    return tracing;
}

} // namespace pegs::draw
