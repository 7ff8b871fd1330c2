#pragma once

#include "platform/sdl/bitmap.hpp"

#include <future>

namespace pegs::platform {

/// With both policies, a thread that cannot be had is done without.
constexpr auto on_a_thread = std::launch::async | std::launch::deferred;

/// Draws on another thread if there are enough pixels to be worth one, and otherwise when they are asked for.
template <class Draw>
std::future<Bitmap> start_drawing(double pixels, Draw draw) {
    constexpr double pixels_worth_a_thread = 10'000;
    return std::async(pixels < pixels_worth_a_thread ? std::launch::deferred : on_a_thread, std::move(draw));
}

} // namespace pegs::platform
