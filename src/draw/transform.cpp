#include "draw/transform.hpp"

#include <numbers>

namespace pegs::draw {

Matrix to_matrix(const Transform& transform) {
    const Point up = polar(transform.scale, transform.degrees);
    const double side = transform.flip ? -1 : 1;
    return {{-up.y * side, up.x}, {-up.x * side, -up.y}, transform.translate};
}

Matrix operator*(const Matrix& outer, const Matrix& inner) {
    const Matrix unmoved{outer.x_axis, outer.y_axis, {}};
    return {unmoved(inner.x_axis), unmoved(inner.y_axis), outer(inner.origin)};
}

Point polar(double radius, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {radius * std::sin(radians), -radius * std::cos(radians)};
}

} // namespace pegs::draw
