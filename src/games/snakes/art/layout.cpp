#include "games/snakes/art/layout.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

namespace pegs::snakes::art {
namespace {

constexpr double pad_width = 72;
constexpr double pad_height = 118;
constexpr double pad_margin = 11;
constexpr double pad_gap = 7;
constexpr double pad_caption_height = 36;

/// A token's outline at scale 1, and how far it must stand above another for its head to show.
constexpr double standing_width = 30;
constexpr double standing_height = 48;
constexpr double standing_base = 4;
constexpr double head_room = 27;

/// Stands up to `count` tokens in rows, front to back, and stops when `room` is full.
std::vector<TokenSpot> stand_in_rows(Rect room, Rect tag, int count, double scale) {
    std::vector<TokenSpot> spots;
    const double width = standing_width * scale;
    const double right = room.right();
    double foot = room.bottom() - standing_base * scale;
    while (std::ssize(spots) < count && foot - standing_height * scale >= room.y) {
        const bool beside_tag = foot - standing_height * scale < tag.bottom() && foot > tag.y;
        const double left = beside_tag ? tag.right() : room.x;
        const int waiting = count - count_of(spots);
        const int in_row = std::min(waiting, static_cast<int>((right - left) / width));
        for (int place = 0; place < in_row; ++place) {
            spots.push_back({{right - (right - left) * (place + 0.5) / in_row, foot}, scale});
        }
        foot -= head_room * scale;
    }
    return spots;
}

} // namespace

int sensible_columns(int squares, int columns) {
    constexpr int longest_ratio = 3;
    const int rows = rows_for(squares, columns);
    const bool fits = columns <= longest_ratio * rows && rows <= longest_ratio * columns;
    return fits ? columns : static_cast<int>(std::ceil(std::sqrt(squares)));
}

BoardLayout::BoardLayout(const Board& board, bool start_pad)
    : squares_(board.squares()), columns_(sensible_columns(board.squares(), board.columns())),
      start_pad_(start_pad) {}

Rect BoardLayout::bounds() const {
    const Rect frame = grid().inset(-frame_width);
    return {0, 0, frame.right(), frame.h + lip_height};
}

Rect BoardLayout::grid() const {
    const double left = frame_width + (start_pad_ ? pad_margin + pad_width + pad_gap : 0);
    return {left, frame_width, columns_ * square_size, rows() * square_size};
}

Rect BoardLayout::square(int number) const {
    if (number < (start_pad_ ? 0 : 1) || number > squares_) {
        throw std::out_of_range("the board has no square " + std::to_string(number));
    }
    const Rect all = grid();
    if (number == 0) {
        return {pad_margin, all.bottom() - pad_height, pad_width, pad_height};
    }
    const int row = (number - 1) / columns_;
    const int along = (number - 1) % columns_;
    const int column = row % 2 == 0 ? along : columns_ - 1 - along;
    return {all.x + column * square_size, all.bottom() - (row + 1) * square_size, square_size, square_size};
}

std::optional<int> BoardLayout::square_at(Point point) const {
    if (start_pad_ && square(0).contains(point)) {
        return 0;
    }
    const Rect all = grid();
    if (!all.contains(point)) {
        return std::nullopt;
    }
    const int column = static_cast<int>((point.x - all.x) / square_size);
    const int row = rows() - 1 - static_cast<int>((point.y - all.y) / square_size);
    const int number = row * columns_ + (row % 2 == 0 ? column + 1 : columns_ - column);
    return number <= squares_ ? std::optional(number) : std::nullopt;
}

double BoardLayout::number_size() const {
    constexpr double usual_size = 15;
    constexpr double largest_size = 23;
    constexpr int usual_side = 10;
    constexpr double growth_per_square = 0.8;
    const int side = std::max(rows(), columns_);
    return std::max(least_number_size_, std::clamp(usual_size + (side - usual_side) * growth_per_square,
                                                   usual_size, largest_size));
}

BoardLayout BoardLayout::legible(double number_size, bool stark) const {
    constexpr double three_digits_across = 30;
    BoardLayout layout = *this;
    layout.least_number_size_ = std::min(number_size, three_digits_across);
    layout.stark_ = stark;
    return layout;
}

Rect BoardLayout::number_tag(int number) const {
    const Rect box = square(number);
    if (number == 0) {
        return {box.x, box.bottom() - pad_caption_height, box.w, pad_caption_height};
    }
    constexpr double inset = 2;
    constexpr double padding = 6;
    constexpr double digit_width = 0.61;
    constexpr double one_width = 0.42;
    double width = padding;
    for (const char digit : std::to_string(number)) {
        width += number_size() * (digit == '1' ? one_width : digit_width);
    }
    const double height = number_size() + 1;
    return {box.x + inset, box.y + inset, std::clamp(width, height, box.w - 2 * inset), height};
}

TokenSpot BoardLayout::token_spot(int number, int index, int sharing) const {
    if (index < 0 || index >= sharing) {
        throw std::out_of_range("the square has no token " + std::to_string(index));
    }
    constexpr double full_scale = 1.06;
    constexpr double shrink = 0.98;
    constexpr double inset = 1.5;
    const Rect tag = number_tag(number);
    Rect room = square(number).inset(inset);
    if (number == 0) {
        room.h -= tag.h;
    }
    std::vector<TokenSpot> spots;
    for (double scale = full_scale; std::ssize(spots) < sharing;) {
        spots = stand_in_rows(room, tag, sharing, scale);
        scale *= shrink;
    }
    return nth(spots, sharing - 1 - index);
}

} // namespace pegs::snakes::art
