#pragma once

#include "ui/page.hpp"

namespace pegs::ui {

/// A whole number from 0 to `last`, chosen by a knob on a track.
struct Slider {
    std::string id;
    std::string label;
    Rect box;
    int value = 0;
    int last = 0;
    std::function<void(int)> set; ///< Told only of a value that differs.
};

/// Click it, drag it, or give it the focus and use Left, Right, Home and End. Shift takes longer strides.
void slider(Page& page, const Slider& model, Colour fill);

} // namespace pegs::ui
