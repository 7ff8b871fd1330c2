#pragma once

#include "base/colour.hpp"
#include "draw/transform.hpp"

#include <initializer_list>
#include <variant>
#include <vector>

namespace pegs::draw {

constexpr Colour ink{0x3A2618};
constexpr Colour shade{0x140903};

/// The colour of a gradient at `offset`, from 0 at its start to 1 at its end.
struct Stop {
    double offset = 0;
    Colour colour;
};

/// Colours that blend from x = 0 to x = 1, or from the origin out to a radius of 1, put in place by `frame`.
struct Gradient {
    enum class Kind { linear, radial };

    Kind kind = Kind::linear;
    std::vector<Stop> stops;
    Matrix frame;
};

using Paint = std::variant<Colour, Gradient>;

/// Stops at equal distances, for two colours or more.
std::vector<Stop> evenly(std::initializer_list<Colour> colours);

// Places are parts of the painted shape's box: {0, 0} is its top left and {1, 1} its bottom right.
Gradient linear(std::vector<Stop> stops, Point from = {0, 0}, Point to = {0, 1});
Gradient radial(std::vector<Stop> stops, Point centre = {0.5, 0.5}, double radius = 0.5);

} // namespace pegs::draw
