#pragma once

#include "draw/drawing.hpp"

#include <algorithm>

namespace pegs::draw {

inline bool box_holds(Rect outer, Rect inner) {
    const Rect lenient = outer.inset(-1e-6);
    return lenient.contains({inner.x, inner.y}) && lenient.contains({inner.x + inner.w, inner.y + inner.h});
}

inline bool stays_in_bounds(const Drawing& drawing) {
    return std::ranges::all_of(drawing.shapes(), [&](const Shape& shape) {
        return box_holds(drawing.bounds(),
                         shape.path.bounds().inset(-(shape.pen ? shape.pen->width / 2 : 0)));
    });
}

} // namespace pegs::draw
