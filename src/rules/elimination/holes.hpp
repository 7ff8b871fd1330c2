#pragma once

#include <bit>
#include <initializer_list>
#include <vector>

namespace pegs::elimination {

/// A set of hole numbers. Its bits number the positions of the game, for tables.
class Holes {
public:
    static constexpr int most = 12;

    constexpr Holes() = default;
    constexpr Holes(std::initializer_list<int> holes) {
        for (const int hole : holes) {
            bits_ |= bit(hole);
        }
    }
    static constexpr Holes from_bits(unsigned bits) {
        Holes holes;
        holes.bits_ = bits;
        return holes;
    }
    /// Holes 1 to `last`.
    static constexpr Holes up_to(int last) { return from_bits(bit(last + 1) - 1); }

    constexpr unsigned bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool has(int hole) const { return hole >= 1 && hole <= most && (bits_ & bit(hole)) != 0; }
    /// 0 for an empty set.
    constexpr int highest() const { return static_cast<int>(std::bit_width(bits_)); }
    constexpr Holes below(int hole) const { return from_bits(bits_ & (bit(hole) - 1)); }
    constexpr int sum() const {
        int total = 0;
        for (unsigned rest = bits_; rest != 0; rest &= rest - 1) {
            total += std::countr_zero(rest) + 1;
        }
        return total;
    }
    /// In rising order.
    std::vector<int> list() const {
        std::vector<int> holes;
        for (unsigned rest = bits_; rest != 0; rest &= rest - 1) {
            holes.push_back(std::countr_zero(rest) + 1);
        }
        return holes;
    }

    friend constexpr Holes operator+(Holes left, Holes right) { return from_bits(left.bits_ | right.bits_); }
    friend constexpr Holes operator-(Holes left, Holes right) { return from_bits(left.bits_ & ~right.bits_); }
    constexpr bool operator==(const Holes&) const = default;

private:
    static constexpr unsigned bit(int hole) { return 1U << static_cast<unsigned>(hole - 1); }

    unsigned bits_ = 0;
};

} // namespace pegs::elimination
