#pragma once

#include <iosfwd>
#include <stdexcept>
#include <string>

namespace pegs::snakes {

/// A ladder or a snake as two plain numbers.
struct Jump {
    int from = 0;
    int to = 0;

    bool is_ladder() const { return to > from; }
    bool operator==(const Jump&) const = default;
};

/// Why a square or a board cannot be built.
enum class BoardFault {
    below_one,
    leads_to_itself,
    ladder_goes_down,
    snake_goes_up,
    off_the_board,
    starts_on_last,
    two_from_one,
    bad_size,
    bad_columns,
};

/// A refused square or board, with the jump at fault where there is one.
struct BoardError : std::invalid_argument {
    explicit BoardError(BoardFault reason, Jump culprit = {})
        : std::invalid_argument("refused board"), fault(reason), jump(culprit) {}

    BoardFault fault;
    Jump jump;
};

/// A place on the board. A token that lands on a plain one stays there.
class Square {
public:
    explicit Square(int number);
    Square(const Square&) = default;
    Square& operator=(const Square&) = default;
    virtual ~Square() = default;

    int number() const { return number_; }
    /// Where a token that lands here ends up.
    virtual int land() const { return number_; }
    virtual std::string text() const;

    /// Kind, number and end all match.
    friend bool operator==(const Square& left, const Square& right);

private:
    int number_;
};

/// A square that sends a token to another.
class Link : public Square {
public:
    Link(int number, int end);

    int land() const override { return end_; }
    std::string text() const override;

private:
    virtual char sign() const { return ':'; }

    int end_;
};

/// A link that leads up.
class Ladder final : public Link {
public:
    Ladder(int foot, int top);

private:
    char sign() const override { return '+'; }
};

/// A link that leads down.
class Snake final : public Link {
public:
    Snake(int head, int tail);

private:
    char sign() const override { return '-'; }
};

std::ostream& operator<<(std::ostream& out, const Square& square);

} // namespace pegs::snakes
