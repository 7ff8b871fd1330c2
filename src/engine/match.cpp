#include "engine/match.hpp"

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
        const bool scripted = die < script[n].count() && nth(script[n].faces(), die) <= dice.sides;
        result.add(nth((scripted ? script[n] : seeded).faces(), die));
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

Match::Match(Setup setup, DiceCup cup)
    : setup_(std::move(setup)), cup_(std::move(cup)), game_(setup_.rules.start(setup_.players())) {}

Match Match::taken_back_to(std::size_t kept) const {
    Match earlier(setup_, cup_);
    earlier.practice_ = true;
    for (std::size_t move = 0; move < kept; ++move) {
        earlier.play(moves_.at(move));
    }
    return earlier;
}

void Match::play(const Move& move) {
    last_event_ = game_.apply(move);
    moves_.push_back(move);
    if (const auto* roll = std::get_if<Roll>(&move)) {
        ++rolls_;
        total_rolled_ += to_size(roll->total());
    }
}

} // namespace pegs
