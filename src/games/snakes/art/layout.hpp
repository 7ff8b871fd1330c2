#pragma once

#include "base/geometry.hpp"
#include "rules/snakes/board.hpp"

#include <optional>

namespace pegs::snakes::art {

/// Where a token stands, and how large it is drawn there.
struct TokenSpot {
    Point foot;
    double scale = 1;
};

/// The board's own count, unless that would make it over three times as long one way as the other.
int sensible_columns(int squares, int columns);

/// Where each part of a board lies. The squares wind up from the bottom left, and `bounds` starts at 0, 0.
class BoardLayout {
public:
    static constexpr double square_size = 65;
    static constexpr double frame_width = 18;
    static constexpr double lip_height = 7;

    /// With `start_pad`, square 0 is a pad to the left of square 1.
    BoardLayout(const Board& board, bool start_pad);

    int squares() const { return squares_; }
    /// As drawn: see `sensible_columns`.
    int columns() const { return columns_; }
    int rows() const { return rows_for(squares_, columns_); }
    bool has_start_pad() const { return start_pad_; }

    /// The frame with its lip and the pad, without the shadow.
    Rect bounds() const;
    /// The smallest box round squares 1 to the goal.
    Rect grid() const;
    /// Throws `std::out_of_range` for a square that the board lacks.
    Rect square(int number) const;
    std::optional<int> square_at(Point point) const;

    /// The type size of the numbers, which grows with the board because its squares are shown smaller.
    double number_size() const;
    /// The same with numbers as near this size as the squares allow, and in high contrast if `stark`.
    BoardLayout legible(double number_size, bool stark) const;
    bool stark() const { return stark_; }
    /// The pill behind a square's number, or the pad's caption.
    Rect number_tag(int number) const;

    /// The place of token `index` among the `sharing` on a square. Draw them in rising order of index.
    TokenSpot token_spot(int number, int index, int sharing) const;

    bool operator==(const BoardLayout&) const = default;

private:
    int squares_;
    int columns_;
    bool start_pad_;
    double least_number_size_ = 0;
    bool stark_ = false;
};

} // namespace pegs::snakes::art
