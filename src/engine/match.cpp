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
    : setup_(std::move(setup)), cup_(std::move(cup)), game_(setup_.start()) {}

Match Match::replayed(Setup setup, std::size_t kept) const {
    Match again(std::move(setup), cup_);
    again.practice_ = practice_;
    again.reopened = reopened;
    for (std::size_t move = 0; move < kept; ++move) {
        again.play(moves_.at(move));
    }
    return again;
}

Match Match::taken_back_to(std::size_t kept) const {
    Match earlier = cut_to(kept);
    earlier.practice_ = true;
    earlier.reopened.reset();
    return earlier;
}

std::optional<std::size_t> Match::before_slip() const {
    const auto seat_of = [this](std::size_t move) -> const Seat& { return nth(setup_.seats, movers_[move]); };
    std::size_t move = moves_.size();
    if (move > 0 && std::holds_alternative<Pick>(moves_.back()) && seat_of(move - 1).aids.take_back) {
        return move - 1;
    }
    while (setup_.own_dice && move-- > 0) {
        if (std::holds_alternative<Roll>(moves_[move]) && !seat_of(move).is_computer()) {
            return move;
        }
    }
    return std::nullopt;
}

std::vector<Roll> Match::rolls() const {
    std::vector<Roll> all;
    for (const Move& move : moves_) {
        if (const auto* roll = std::get_if<Roll>(&move)) {
            all.push_back(*roll);
        }
    }
    return all;
}

void Match::play(const Move& move) {
    const int mover = game_.to_move();
    last_event_ = game_.apply(move);
    movers_.push_back(mover);
    moves_.push_back(move);
    if (const auto* roll = std::get_if<Roll>(&move)) {
        ++rolls_;
        total_rolled_ += to_size(roll->total());
    }
}

} // namespace pegs
