#include "draw/drawing.hpp"
#include "support/catch.hpp"

using namespace pegs;
using namespace pegs::draw;

TEST_CASE("A drawing is rasterised in its place, and a faint colour stays as bright as it was") {
    Drawing drawing({0, 0, 4, 1});
    drawing.fill(rounded_box({0, 0, 1, 1}, 0), Colour{0x123456});
    drawing.fill(rounded_box({1, 0, 0.5, 1}, 0), Colour{0xFF00FF, 0.2});
    std::vector<std::uint32_t> pixels(5);
    rasterise(drawing, pixels, 5, {1, 0}, 2);
    CHECK(pixels == std::vector<std::uint32_t>{0, 0xFF123456, 0xFF123456, 0x33FF00FF, 0});
}

TEST_CASE("A gradient on a shape with no height does not stop the rest from being drawn") {
    Drawing drawing({0, 0, 4, 4});
    drawing.stroke(line({0, 3}, {4, 3}), linear(evenly({ink, white})), 1);
    drawing.fill(rounded_box({0, 0, 1, 1}, 0), Colour{0x123456});
    std::vector<std::uint32_t> pixels(16);
    rasterise(drawing, pixels, 4, {}, 1);
    CHECK(pixels.front() == 0xFF123456);
}
