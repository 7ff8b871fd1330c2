#pragma once

#include <array>
#include <string_view>

namespace pegs {

/// How quickly moves play out on screen.
enum class Speed { slow, normal, fast, instant };

/// As `--speed` and the settings file spell them.
constexpr std::array<std::string_view, 4> speed_ids{"slow", "normal", "fast", "instant"};

} // namespace pegs
