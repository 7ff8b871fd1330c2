#include "draw/raster.hpp"

#include <cairo.h>

#include <array>

namespace pegs::draw {
namespace {

double colour_share(Colour colour, unsigned shift) {
    return ((colour.rgb >> shift) & 0xFFU) / 255.0;
}

void use_gradient(cairo_t* cairo, const Gradient& gradient) {
    const auto& [x_axis, y_axis, origin] = gradient.frame;
    cairo_matrix_t matrix{x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y};
    // A flat frame has no inverse, and would stop cairo from drawing anything more.
    if (cairo_matrix_invert(&matrix) != CAIRO_STATUS_SUCCESS) {
        use_colour(cairo, gradient.stops.back().colour);
        return;
    }
    cairo_pattern_t* pattern = gradient.kind == Gradient::Kind::linear
                                   ? cairo_pattern_create_linear(0, 0, 1, 0)
                                   : cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    for (const auto& [offset, colour] : gradient.stops) {
        cairo_pattern_add_color_stop_rgba(pattern, offset, colour_share(colour, 16), colour_share(colour, 8),
                                          colour_share(colour, 0), colour.opacity);
    }
    cairo_pattern_set_matrix(pattern, &matrix);
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
}

void follow_path(cairo_t* cairo, const Path& path) {
    for (const auto& [verb, to, first, second] : path.segments()) {
        switch (verb) {
        case Segment::Verb::move:
            cairo_move_to(cairo, to.x, to.y);
            break;
        case Segment::Verb::line:
            cairo_line_to(cairo, to.x, to.y);
            break;
        case Segment::Verb::curve:
            cairo_curve_to(cairo, first.x, first.y, second.x, second.y, to.x, to.y);
            break;
        case Segment::Verb::close:
            cairo_close_path(cairo);
            break;
        }
    }
}

void draw_shape(cairo_t* cairo, const Shape& shape) {
    if (const auto* gradient = std::get_if<Gradient>(&shape.paint)) {
        use_gradient(cairo, *gradient);
    } else {
        use_colour(cairo, std::get<Colour>(shape.paint));
    }
    follow_path(cairo, shape.path);
    if (!shape.pen) {
        cairo_fill(cairo);
        return;
    }
    const std::array dashes{shape.pen->dash, shape.pen->gap};
    cairo_set_dash(cairo, dashes.data(), shape.pen->dash > 0 ? 2 : 0, 0);
    cairo_set_line_width(cairo, shape.pen->width);
    cairo_stroke(cairo);
}

/// Cairo keeps each colour multiplied by its alpha.
void divide_by_alpha(std::span<std::uint32_t> pixels) {
    for (std::uint32_t& pixel : pixels) {
        const std::uint32_t alpha = pixel >> 24U;
        if (alpha != 0 && alpha != 255) {
            const auto divided = [&](unsigned shift) {
                return ((pixel >> shift & 0xFFU) * 255 + alpha / 2) / alpha << shift;
            };
            pixel = alpha << 24U | divided(16) | divided(8) | divided(0);
        }
    }
}

} // namespace

void use_colour(cairo_t* cairo, Colour colour) {
    cairo_set_source_rgba(cairo, colour_share(colour, 16), colour_share(colour, 8), colour_share(colour, 0),
                          colour.opacity);
}

void draw_shapes(cairo_t* cairo, const Drawing& drawing) {
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    for (const Shape& shape : drawing.shapes()) {
        draw_shape(cairo, shape);
    }
}

void rasterise(const Drawing& drawing, std::span<std::uint32_t> pixels, int width, Point origin,
               double scale) {
    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32, width,
        static_cast<int>(pixels.size() / width), width * static_cast<int>(sizeof(std::uint32_t)));
    cairo_t* cairo = cairo_create(surface);
    cairo_translate(cairo, origin.x, origin.y);
    cairo_scale(cairo, scale, scale);
    draw_shapes(cairo, drawing);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    divide_by_alpha(pixels);
}

} // namespace pegs::draw
