#pragma once

#include "draw/drawing.hpp"

namespace pegs::theme {

using draw::Font;
using draw::Typeface;

// On cards
using draw::ink;
constexpr Colour soft_ink{0x6B5340};
constexpr Colour paper{0xFFF8E9};
constexpr Colour paper_shade{0xFBF0D9};
constexpr Colour paper_edge{0xC9B085};
constexpr Colour sand{0xF3E6CB};
constexpr Colour divider{0xDDC9A3};
constexpr Colour track{0xE3D3B2};

// On the table
constexpr Colour cream{0xFFF1D4};
constexpr Colour tan{0xE8D0AB};
constexpr Colour night{0x1E0F08};

// Accents
constexpr Colour red{0xB8432A};
constexpr Colour teal{0x226B64};
constexpr Colour gold{0xF6C445};
constexpr Colour gold_edge{0xB07F17};
constexpr Colour green{0x0C7A54};
constexpr Colour focus{0x0B5FB0};

/// The least that a control may measure each way, and the least size of type.
constexpr double finger = 44;
constexpr double smallest_type = 12;

constexpr Font display(double size) {
    return {Typeface::display, size};
}
constexpr Font body(double size = 16) {
    return {Typeface::body, size};
}
constexpr Font bold(double size = 16) {
    return {Typeface::body_bold, size};
}

} // namespace pegs::theme
