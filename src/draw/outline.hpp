#pragma once

#include "draw/drawing.hpp"

namespace pegs::draw {

/// An outline is black lines round white, to be coloured in.
enum class Style { colour, outline };

constexpr Colour black{0x000000};

/// A white shape with a black line outside it. Parts of the path that overlap get one line round them all.
void add_blank(Drawing& drawing, const Path& path, double line_width);

/// Makes every solid fill a blank and every label black, and leaves out strokes and shadows.
Drawing traced(const Drawing& drawing, double line_width);

} // namespace pegs::draw
