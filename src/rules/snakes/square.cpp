#include "rules/snakes/square.hpp"

#include <ostream>

namespace pegs::snakes {

Square::Square(int number) : number_(number) {
    if (number < 1) {
        throw BoardError(BoardFault::below_one, {number, number});
    }
}

std::string Square::text() const {
    return std::to_string(number_);
}

bool operator==(const Square& left, const Square& right) {
    return left.text() == right.text();
}

Link::Link(int number, int end) : Square(number), end_(end) {
    if (end < 1) {
        throw BoardError(BoardFault::below_one, {number, end});
    }
    if (end == number) {
        throw BoardError(BoardFault::leads_to_itself, {number, end});
    }
}

std::string Link::text() const {
    return Square::text() + sign() + std::to_string(end_);
}

Ladder::Ladder(int foot, int top) : Link(foot, top) {
    if (top < foot) {
        throw BoardError(BoardFault::ladder_goes_down, {foot, top});
    }
}

Snake::Snake(int head, int tail) : Link(head, tail) {
    if (tail > head) {
        throw BoardError(BoardFault::snake_goes_up, {head, tail});
    }
}

std::ostream& operator<<(std::ostream& out, const Square& square) {
    return out << square.text();
}

} // namespace pegs::snakes
