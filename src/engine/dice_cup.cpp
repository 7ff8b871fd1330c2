#include "engine/dice_cup.hpp"

#include <algorithm>
#include <random>

namespace pegs {
namespace {

constexpr Seed nine_digits = 1'000'000'000;

} // namespace

Roll DiceCup::draw(std::size_t n, Dice dice) const {
    const Roll seeded = roll(seed, n, dice);
    if (n >= script.size()) {
        return seeded;
    }
    Roll result;
    for (int die = 0; die < dice.count; ++die) {
        const bool scripted = die < script[n].count() && script[n].faces()[die] <= dice.sides;
        result.add((scripted ? script[n] : seeded).faces()[die]);
    }
    return result;
}

DiceCup DiceCup::after(std::size_t used) const {
    const auto first_unused = script.begin() + static_cast<std::ptrdiff_t>(std::min(used, script.size()));
    return {Random(seed).next() % nine_digits, {first_unused, script.end()}};
}

Seed random_seed() {
    std::random_device entropy;
    return std::uniform_int_distribution<Seed>(0, nine_digits - 1)(entropy);
}

} // namespace pegs
