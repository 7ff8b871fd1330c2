#pragma once

#include "engine/speed.hpp"

#include <string>

namespace pegs::store {

/// What the Settings screen chooses.
struct Preferences {
    static constexpr int loudest = 100;

    Speed speed = Speed::normal;
    int volume = 70; ///< From 0 to `loudest`.
    bool muted = false;
    bool fullscreen = false;
    std::string language; ///< A code such as "de", or empty for the system's language.
    bool larger_text = false;
    bool reduced_motion = false;
    bool show_odds = true;

    bool operator==(const Preferences&) const = default;
};

} // namespace pegs::store
