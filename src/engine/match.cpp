#include "engine/match.hpp"
#include "engine/game_info.hpp"

#include <algorithm>
#include <random>
#include <utility>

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

Match Match::cut_to(std::size_t kept) const {
    return replayed(setup_, kept);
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

bool Match::can_play_on() const {
    return game_.over() && setup_.players() > 1 && info().playing_on(setup_.rules, true) != setup_.rules;
}

Match Match::played_on() const {
    Setup longer = setup_;
    longer.rules = info().playing_on(setup_.rules, true);
    longer.series.played_on = true;
    return replayed(std::move(longer), moves_.size());
}

std::vector<int> Match::tally() const {
    std::vector<int> wins = setup_.series.wins;
    wins.resize(setup_.seats.size());
    for (const int winner : game_.winners()) {
        ++nth(wins, winner);
    }
    return wins;
}

Setup Match::next_setup() const {
    Setup next = setup_;
    Series& series = next.series;
    if (std::exchange(series.played_on, false)) {
        next.rules = info().playing_on(next.rules, false);
    }
    if (game_.over() || !game_.winners().empty()) {
        series.wins = tally();
        series.first = series.take_turns ? (series.first + 1) % next.players() : 0;
    }
    return next;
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
