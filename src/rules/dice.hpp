#pragma once

#include "base/lists.hpp"
#include "rules/random.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pegs {

/// A handful of like dice, before they are thrown.
struct Dice {
    static constexpr int most = 3;
    static constexpr int fewest_sides = 2;
    static constexpr int most_sides = 20;

    int count = 2;
    int sides = 6;

    int largest_total() const { return count * sides; }
    bool operator==(const Dice&) const = default;
};

/// The faces that one throw showed.
class Roll {
public:
    Roll() = default;
    Roll(std::initializer_list<int> faces);

    /// Throws `std::out_of_range` past `Dice::most` faces.
    void add(int face);

    std::span<const int> faces() const { return std::span(faces_).first(to_size(count_)); }
    int count() const { return count_; }
    int total() const;
    bool shows(int face) const { return std::ranges::count(faces(), face) > 0; }
    /// Two or more dice, all alike.
    bool is_double() const { return count_ >= 2 && std::ranges::count(faces(), faces_[0]) == count_; }
    bool could_come_from(Dice dice) const;

    bool operator==(const Roll&) const = default;

private:
    std::array<int, Dice::most> faces_{};
    int count_ = 0;
};

/// Roll number `n` of a seed. It depends on nothing else, so it is the same on every machine.
Roll roll(Seed seed, std::uint64_t n, Dice dice);

/// All the equally likely throws of some dice.
std::vector<Roll> every_roll(Dice dice);

/// "2d6"
std::string to_text(Dice dice);

/// "6+6", and back.
std::string to_text(const Roll& roll);
std::optional<Roll> parse_roll(std::string_view text);

} // namespace pegs
