#include "draw/drawing.hpp"

#include <algorithm>
#include <utility>

namespace pegs::draw {
namespace {

/// Roughly how far above the baseline the middle of a figure is, as a part of the type size.
constexpr double figure_middle = 0.38;

Shape fitted_shape(Path path, Paint paint, std::optional<Pen> pen) {
    if (auto* gradient = std::get_if<Gradient>(&paint)) {
        // A level or upright line has a box with no area, in which no gradient could be placed.
        const Rect box = path.bounds();
        const Matrix to_box{{std::max(box.w, 1.0), 0}, {0, std::max(box.h, 1.0)}, {box.x, box.y}};
        gradient->frame = to_box * gradient->frame;
    }
    return {std::move(path), std::move(paint), std::move(pen)};
}

bool is_solid(const Paint& paint) {
    if (const auto* gradient = std::get_if<Gradient>(&paint)) {
        return std::ranges::all_of(gradient->stops, [](Stop stop) { return stop.colour.opacity >= 1; });
    }
    return std::get<Colour>(paint).opacity >= 1;
}

} // namespace

std::vector<Stop> evenly(std::initializer_list<Colour> colours) {
    std::vector<Stop> stops;
    for (const Colour colour : colours) {
        stops.push_back(
            {static_cast<double>(stops.size()) / static_cast<double>(colours.size() - 1), colour});
    }
    return stops;
}

Gradient linear(std::vector<Stop> stops, Point from, Point to) {
    const Point along = to - from;
    return {Gradient::Kind::linear, std::move(stops), {along, {-along.y, along.x}, from}};
}

Gradient radial(std::vector<Stop> stops, Point centre, double radius) {
    return {Gradient::Kind::radial, std::move(stops), {{radius, 0}, {0, radius}, centre}};
}

void Drawing::fill(Path path, Paint paint) {
    shapes_.push_back(fitted_shape(std::move(path), std::move(paint), std::nullopt));
}

void Drawing::stroke(Path path, Paint paint, Pen pen) {
    shapes_.push_back(fitted_shape(std::move(path), std::move(paint), pen));
}

void Drawing::stroke(Path path, Paint paint, double width) {
    stroke(std::move(path), std::move(paint), Pen{width});
}

void Drawing::outline(const Path& path, Paint inside, Paint edge, double width) {
    fill(path, std::move(inside));
    stroke(path, std::move(edge), width);
}

void Drawing::add(const Drawing& other, const Transform& transform) {
    const Matrix matrix = to_matrix(transform);
    const double scale = transform.scale;
    for (const Shape& shape : other.shapes_) {
        Shape placed{shape.path.mapped(matrix), shape.paint, shape.pen};
        if (auto* gradient = std::get_if<Gradient>(&placed.paint)) {
            gradient->frame = matrix * gradient->frame;
        }
        if (placed.pen) {
            placed.pen->width *= scale;
            for (double& dash : placed.pen->dashes) {
                dash *= scale;
            }
        }
        shapes_.push_back(std::move(placed));
    }
    for (Label label : other.labels_) {
        // Following the text's middle, not its baseline, keeps a number centred on a piece that turns.
        const Point drop{0, label.font.size * figure_middle};
        label.at = matrix(label.at - drop) + drop * scale;
        label.font.size *= scale;
        labels_.push_back(std::move(label));
    }
}

Drawing Drawing::part(Rect box) const {
    Drawing cut(box);
    std::ranges::copy_if(shapes_, std::back_inserter(cut.shapes_), [box](const Shape& shape) {
        return shape.path.bounds().inset(shape.pen ? -shape.pen->width : 0).overlaps(box);
    });
    std::ranges::copy_if(labels_, std::back_inserter(cut.labels_), [box](const Label& label) {
        return box.inset(-label.font.size * count_of(label.text)).contains(label.at);
    });
    return cut;
}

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
