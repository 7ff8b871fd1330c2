#pragma once

#include "base/colour.hpp"
#include "base/geometry.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace pegs::ui {

/// Scenes are laid out in units, on a page that is never smaller than this.
constexpr Size smallest_page{960, 720};

/// Window coordinates to a unit.
inline double page_scale(Size window) {
    return std::min(window.w / smallest_page.w, window.h / smallest_page.h);
}

enum class Typeface { display, body, body_bold };
enum class Align { left, centre, right };

/// A typeface at a size, in units to the em.
struct Font {
    Typeface typeface = Typeface::body;
    double size = 16;
};

/// Measures text, in units, whatever the window's size.
class Ruler {
public:
    virtual ~Ruler() = default;
    virtual double width(std::string_view text, Font font) const = 0;
    /// How far from the text's left edge a cursor stands that is `offset` bytes into it.
    virtual double cursor_place(std::string_view text, std::size_t offset, Font font) const {
        return width(text.substr(0, offset), font);
    }
};

/// A rounded rectangle. The border lies inside the box, over the fill.
struct Panel {
    Rect box;
    double radius = 0;
    Colour fill = transparent;
    std::optional<Colour> fill_bottom; ///< Makes the fill a gradient.
    Colour border = transparent;
    double border_width = 0;
};

/// A rounded rectangle whose edge fades out from `blur` inside the box to `blur` outside it.
struct Shadow {
    Rect box;
    double radius = 0;
    double blur = 0;
    Colour colour;
};

/// One line of text. `at` is on its baseline.
struct Text {
    std::string text;
    Point at;
    Font font;
    Colour colour;
    Align align = Align::left;
};

/// An SVG file under the assets folder, filling a box, its colours multiplied by `tint`.
struct Image {
    std::string asset;
    Rect box;
    Colour tint = white;
};

/// An SVG file under the assets folder, tiled over the whole window and lit from the middle.
struct Backdrop {
    std::string asset;
    Size tile;
};

/// Paints clear rows of 0xAARRGGBB pixels, with its (0, 0) at `origin` among them. Any thread may call it.
using Brush = std::function<void(std::span<std::uint32_t> pixels, int width, Point origin, double scale)>;

/// A brush, or SVG text, that stays within `bounds`, and the words that go on top of it.
struct Artwork {
    std::variant<std::string, Brush> source;
    Rect bounds;
    std::vector<Text> captions;
};

/// Art made at run time, with its (0, 0) at `origin`. Equal keys promise equal art, so `make` is
/// called only when the key has not lately been seen at this scale.
struct Picture {
    std::string key;
    std::function<Artwork()> make;
    Point origin;
    double scale = 1;
    double opacity = 1;
};

/// Confines the marks after it to a box, or frees them again.
struct Clip {
    std::optional<Rect> box;
};

using Mark = std::variant<Panel, Shadow, Text, Image, Backdrop, Picture, Clip>;

/// One frame as plain data, bottom mark first: the window paints it, and tests read it.
struct Canvas {
    Size size; ///< In units. It always fills the window.
    std::vector<Mark> marks;
};

} // namespace pegs::ui
