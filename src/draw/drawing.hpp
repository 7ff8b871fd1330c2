#pragma once

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "draw/paint.hpp"
#include "draw/path.hpp"
#include "draw/transform.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pegs::draw {

/// How a line is drawn. Ends and corners are always round; a `dash` of 0 is an unbroken line.
struct Pen {
    double width = 1;
    double dash = 0;
    double gap = 0;
};

/// A path that is stroked if it has a pen and filled if not. A gradient's frame is in the drawing's units.
struct Shape {
    Path path;
    Paint paint;
    std::optional<Pen> pen;
};

enum class Typeface { display, body, body_bold };
enum class Anchor { start, middle, end };

/// Upright text that lies above every shape. `at` is on the baseline.
struct Label {
    std::string text;
    Point at;
    double size = 16;
    Colour colour = ink;
    Typeface typeface = Typeface::display;
    Anchor anchor = Anchor::middle;
};

/// A picture as data, for any writer to show at any size. Later shapes cover earlier ones.
class Drawing {
public:
    /// `bounds` must hold everything that will be drawn, shadows included.
    explicit Drawing(Rect bounds) : bounds_(bounds) {}

    void fill(Path path, Paint paint);
    void stroke(Path path, Paint paint, Pen pen);
    void stroke(Path path, Paint paint, double width);
    /// Fills a path, then draws its edge.
    void outline(const Path& path, Paint inside, Paint edge, double width);
    void label(Label label);
    /// Lays another drawing on top. Its labels follow in place and size, but stay upright.
    void add(const Drawing& other, const Transform& transform = {});

    Rect bounds() const { return bounds_; }
    const std::vector<Shape>& shapes() const { return shapes_; }
    const std::vector<Label>& labels() const { return labels_; }

private:
    Rect bounds_;
    std::vector<Shape> shapes_;
    std::vector<Label> labels_;
};

} // namespace pegs::draw
