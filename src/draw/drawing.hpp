#pragma once

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "draw/path.hpp"

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace pegs::draw {

constexpr Colour ink{0x3A2618};
constexpr Colour shade{0x140903};

/// The colour of a gradient at `offset`, from 0 at its start to 1 at its end.
struct Stop {
    double offset = 0;
    Colour colour;
};

/// Colours that blend from x = 0 to x = 1, or from the origin out to a radius of 1, put in place by `frame`.
struct Gradient {
    enum class Kind { linear, radial };

    Kind kind = Kind::linear;
    std::vector<Stop> stops;
    Matrix frame;
};

using Paint = std::variant<Colour, Gradient>;

/// Stops at equal distances, for two colours or more.
std::vector<Stop> evenly(std::initializer_list<Colour> colours);

// Places are parts of the painted shape's box: {0, 0} is its top left and {1, 1} its bottom right.
Gradient linear(std::vector<Stop> stops, Point from = {0, 0}, Point to = {0, 1});
Gradient radial(std::vector<Stop> stops, Point centre = {0.5, 0.5}, double radius = 0.5);

/// How a line is drawn. Ends and corners are always round; with no `dashes` it is unbroken.
struct Pen {
    double width = 1;
    std::vector<double> dashes; ///< The lengths of ink and of gaps, in turn.
};

/// A path that is stroked if it has a pen and filled if not. A gradient's frame is in the drawing's units.
struct Shape {
    Path path;
    Paint paint;
    std::optional<Pen> pen;
};

enum class Typeface { display, body, body_bold };
enum class Align { left, centre, right };

/// A typeface at a size, in units to the em.
struct Font {
    Typeface typeface = Typeface::body;
    double size = 16;
};

/// One line of upright text. `at` is on its baseline.
struct Label {
    std::string text;
    Point at;
    Font font;
    Colour colour = ink;
    Align align = Align::left;
};

/// A picture as data, for any writer to show at any size. Later shapes cover earlier ones, and labels
/// lie above them all.
class Drawing {
public:
    /// `bounds` must hold everything that will be drawn, shadows included.
    explicit Drawing(Rect bounds) : bounds_(bounds) {}

    void fill(Path path, Paint paint);
    void stroke(Path path, Paint paint, Pen pen);
    void stroke(Path path, Paint paint, double width);
    /// Fills a path, then draws its edge.
    void outline(const Path& path, Paint inside, Paint edge, double width);
    void label(Label label) { labels_.push_back(std::move(label)); }
    /// Lays another drawing on top. Its labels follow in place and size, but stay upright.
    void add(const Drawing& other, const Transform& transform = {});
    /// The same with smaller bounds, and without what lies well outside them.
    Drawing part(Rect box) const;

    Rect bounds() const { return bounds_; }
    const std::vector<Shape>& shapes() const { return shapes_; }
    const std::vector<Label>& labels() const { return labels_; }

private:
    Rect bounds_;
    std::vector<Shape> shapes_;
    std::vector<Label> labels_;
};

/// An outline is black lines round white, to be coloured in.
enum class Style { colour, outline };

constexpr Colour black{0x000000};

/// A white shape with a black line outside it. Parts of the path that overlap get one line round them all.
void add_blank(Drawing& drawing, const Path& path, double line_width);

/// Makes every solid fill a blank and every label black, and leaves out strokes and shadows.
Drawing traced(const Drawing& drawing, double line_width);

inline Drawing styled(const Drawing& drawing, Style style) {
    return style == Style::outline ? traced(drawing, 1.1) : drawing;
}

/// Draws the shapes on clear rows of 0xAARRGGBB pixels, whose colour is not multiplied by the alpha.
/// The drawing's (0, 0) lies at `origin`, in pixels. Several threads may draw one drawing at once.
void rasterise(const Drawing& drawing, std::span<std::uint32_t> pixels, int width, Point origin,
               double scale);

/// A QR code without its margin, with "#" for each dark cell. Empty if the text is too long for one. A
/// browser's platform defines it afresh.
std::vector<std::string> qr_rows(const std::string& text);

/// How wide a line is, in ems.
using Measure = std::function<double(std::string_view, Typeface)>;
/// As it will be on paper. A browser's platform defines this and `to_pdf` afresh, and has no `rasterise`.
Measure paper_measure();

/// A page to print, with its labels as text. A unit of the drawing is a point. All text must be valid UTF-8.
std::string to_svg(const Drawing& drawing, const std::string& title = "");

/// A PDF of so many pages, whose size in points is the first one's. Labels stay text, and their fonts are
/// embedded.
std::string to_pdf(int pages, const std::function<Drawing(int)>& page, const std::string& title);

inline std::string to_pdf(const Drawing& page, const std::string& title) {
    return to_pdf(
        1, [&page](int /*number*/) { return page; }, title);
}

} // namespace pegs::draw
