#pragma once

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "draw/drawing.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace pegs::ui {

/// Window coordinates to a unit. It is 1 on a phone, and grows only once a page has all the room that it
/// can use. Below the narrowest page that is designed for, it shrinks.
inline double page_scale(Size window) {
    return std::max({std::min(1.0, window.w / 360), std::min(window.w / 960, window.h / 720),
                     std::min(window.w / 640, window.h / 960)});
}

using draw::Align;
using draw::Font;
using draw::Typeface;
using Text = draw::Label;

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

/// The light that lies over a backdrop of this size.
inline draw::Drawing lamplight(Size size) {
    draw::Drawing lamp({0, 0, size.w, size.h});
    lamp.fill(draw::rounded_box(lamp.bounds(), 0),
              draw::radial({{0, {0xFFC27A, 0.13}}, {0.55, {0x8A5028, 0.04}}, {1, {0x120702, 0.5}}},
                           {0.5, 0.42}, 0.78));
    return lamp;
}

/// Art made at run time, with its (0, 0) at `origin`. Equal keys promise equal art, so `make` is
/// called only when the key has not lately been seen at this scale.
struct Picture {
    std::string key;
    std::function<draw::Drawing()> make;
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
