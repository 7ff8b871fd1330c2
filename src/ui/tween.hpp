#pragma once

#include "base/system.hpp"

#include <cmath>

namespace pegs::ui {

/// A stretch of a scene's time. Animations are functions of the time, so they can be drawn between
/// two steps of the clock, or skipped.
struct Tween {
    Seconds start = 0;
    Seconds length = 0;

    Seconds end() const { return start + length; }
    bool running(Seconds now) const { return now < end(); }
    /// From 0 to 1.
    double progress(Seconds now) const {
        if (!running(now)) {
            return 1;
        }
        return now <= start ? 0 : (now - start) / length;
    }
    Tween then(Seconds next_length) const { return {end(), next_length}; }
};

inline double ease_out(double part) {
    return 1 - std::pow(1 - part, 3);
}

inline double ease_in_out(double part) {
    return part * part * (3 - 2 * part);
}

/// Up from 0 to 1 and down again, as a thrown thing goes.
inline double arc(double part) {
    return 4 * part * (1 - part);
}

} // namespace pegs::ui
