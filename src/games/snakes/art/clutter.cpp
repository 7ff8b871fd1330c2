#include "games/snakes/art/clutter.hpp"

#include <algorithm>

namespace pegs::snakes::art {
namespace {

constexpr double clutter_cell = 4;

int cell_before(double distance) {
    return static_cast<int>(distance / clutter_cell);
}

} // namespace

Clutter::Clutter(Rect area)
    : origin_{area.x, area.y}, columns_(cell_before(area.w) + 2), rows_(cell_before(area.h) + 2),
      cells_(static_cast<std::size_t>(columns_) * rows_) {}

void Clutter::add(Rect box, double reach, double weight) {
    box.x -= origin_.x;
    box.y -= origin_.y;
    const int first_column = std::max(0, cell_before(box.x - reach));
    const int last_column = std::min(columns_ - 1, cell_before(box.x + box.w + reach));
    const int last_row = std::min(rows_ - 1, cell_before(box.y + box.h + reach));
    for (int row = std::max(0, cell_before(box.y - reach)); row <= last_row; ++row) {
        const double y = row * clutter_cell;
        const double down = y - std::clamp(y, box.y, box.y + box.h);
        for (int column = first_column; column <= last_column; ++column) {
            const double x = column * clutter_cell;
            const double across = x - std::clamp(x, box.x, box.x + box.w);
            const double nearness = std::max(0.0, 1 - (across * across + down * down) / (reach * reach));
            cells_[row * columns_ + column] += static_cast<float>(weight * nearness * nearness);
        }
    }
}

double Clutter::at(Point point) const {
    const double x = std::clamp((point.x - origin_.x) / clutter_cell, 0.0, columns_ - 1.001);
    const double y = std::clamp((point.y - origin_.y) / clutter_cell, 0.0, rows_ - 1.001);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const auto along_row = [&](int first) {
        return cells_[first] + (cells_[first + 1] - cells_[first]) * (x - column);
    };
    const double upper = along_row(row * columns_ + column);
    return upper + (along_row((row + 1) * columns_ + column) - upper) * (y - row);
}

} // namespace pegs::snakes::art
