#include "draw/paint.hpp"

#include <utility>

namespace pegs::draw {

std::vector<Stop> evenly(std::initializer_list<Colour> colours) {
    std::vector<Stop> stops;
    for (const Colour colour : colours) {
        stops.push_back(
            {static_cast<double>(stops.size()) / static_cast<double>(colours.size() - 1), colour});
    }
    return stops;
}

Gradient linear(std::vector<Stop> stops, Point from, Point to) {
    const Point along = to - from;
    return {Gradient::Kind::linear, std::move(stops), {along, {-along.y, along.x}, from}};
}

Gradient radial(std::vector<Stop> stops, Point centre, double radius) {
    return {Gradient::Kind::radial, std::move(stops), {{radius, 0}, {0, radius}, centre}};
}

} // namespace pegs::draw
