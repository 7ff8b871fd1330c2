#include "platform/sdl/shapes.hpp"

#include "ui/tween.hpp"

namespace pegs::platform {
namespace {

/// A rounded box, and how far to either side of its edge the paint on it varies.
struct Outline {
    int width = 0;
    int height = 0;
    double radius = 0;
    int reach_out = 0;
    double reach_in = 0;

    /// From the middle of a pixel to the edge; below zero inside.
    double distance(int x, int y) const {
        const double corner = std::min({radius, width / 2.0, height / 2.0});
        const double dx = std::abs(x + 0.5 - width / 2.0) - (width / 2.0 - corner);
        const double dy = std::abs(y + 0.5 - height / 2.0) - (height / 2.0 - corner);
        return (dx > 0 && dy > 0 ? std::sqrt(dx * dx + dy * dy) : std::max(dx, dy)) - corner;
    }
};

/// `paint_row(y)` gives a function from distance to pixel. It is asked only about the left end of each
/// row: the right end is its mirror, and all between is the same.
Bitmap fill_outline(const Outline& outline, auto paint_row) {
    const int margin = outline.reach_out;
    Bitmap bitmap(outline.width + 2 * margin, outline.height + 2 * margin);
    bitmap.offset = {-margin, -margin};
    const int end = std::min((bitmap.width() + 1) / 2,
                             margin + nearest_pixel(std::max(outline.radius, outline.reach_in)) + 2);
    for (int y = 0; y < bitmap.height(); ++y) {
        const auto paint = paint_row(y - margin);
        const std::span<Pixel> row = bitmap.row(y);
        for (int x = 0; x < end; ++x) {
            std::fill_n(&row[x], x == end - 1 ? bitmap.width() - 2 * x : 1,
                        paint(outline.distance(x - margin, y - margin)));
            row[row.size() - 1 - x] = row[x];
        }
    }
    return bitmap;
}

double coverage(double distance) {
    return std::clamp(0.5 - distance, 0.0, 1.0);
}

} // namespace

Bitmap draw_panel(const ui::Panel& panel, int width, int height, double scale) {
    const double border = panel.border_width * scale;
    return fill_outline({width, height, panel.radius * scale, 0, border}, [&](int y) {
        const Pixel fill =
            to_pixel(mix(panel.fill, panel.fill_bottom.value_or(panel.fill), (y + 0.5) / height));
        return [&panel, border, fill](double distance) {
            const double whole = coverage(distance);
            const double on_border = whole > 0 ? 1 - coverage(distance + border) / whole : 0;
            const Pixel pixel = over(to_pixel(panel.border.faded(on_border)), fill);
            return to_pixel({pixel & ~opaque, (pixel >> 24U) / 255.0 * whole});
        };
    });
}

Bitmap draw_shadow(const ui::Shadow& shadow, int width, int height, double scale) {
    const double blur = std::max(0.5, shadow.blur * scale);
    const auto paint = [&](double distance) {
        return to_pixel(shadow.colour.faded(ui::ease_in_out(coverage(distance / (2 * blur)))));
    };
    return fill_outline({width, height, shadow.radius * scale, static_cast<int>(std::ceil(blur)), blur},
                        [&](int /*y*/) { return paint; });
}

} // namespace pegs::platform
