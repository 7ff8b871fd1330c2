#include "rules/elimination/pegboard.hpp"

#include <algorithm>

namespace pegs::elimination {

Pegboard::Pegboard(const Rules& rules, Holes open)
    : rules_(rules), open_(open), status_(open.empty() ? Status::won : Status::roll) {}

bool Pegboard::short_of_pegs() const {
    return status_ == Status::lost && !ways_to_make(remaining(), open_).empty();
}

Score Pegboard::score() const {
    // The pegs of an unfinished roll do not count.
    return elimination::score(rules_, remaining() > 0 ? open_ + pegging_ : open_);
}

std::optional<Refusal> Pegboard::check(const Move& move) const {
    const auto* roll = std::get_if<Roll>(&move);
    return roll != nullptr ? check_roll(*roll) : check_peg(std::get<Pick>(move).number);
}

std::optional<Refusal> Pegboard::check_roll(const Roll& roll) const {
    if (finished()) {
        return Refusal::game_over;
    }
    if (status_ == Status::peg) {
        return Refusal::pick_due;
    }
    if (std::ranges::none_of(dice_for(rules_, open_),
                             [&](Dice dice) { return roll.could_come_from(dice); })) {
        return Refusal::wrong_dice;
    }
    return std::nullopt;
}

std::optional<Refusal> Pegboard::check_peg(int hole) const {
    if (hole < 1 || hole > rules_.holes) {
        return Refusal::outside;
    }
    if (!open_.has(hole)) {
        return Refusal::taken;
    }
    if (status_ != Status::peg) {
        return Refusal::no_roll;
    }
    if (hole > remaining()) {
        return Refusal::too_big;
    }
    return std::nullopt;
}

void Pegboard::apply(const Move& move) {
    throw_if(check(move));
    if (const auto* roll = std::get_if<Roll>(&move)) {
        roll_ = *roll;
        pegging_ = {};
    } else {
        const Holes peg{std::get<Pick>(move).number};
        open_ = open_ - peg;
        pegging_ = pegging_ + peg;
    }
    if (remaining() == 0) {
        status_ = open_.empty() ? Status::won : Status::roll;
    } else {
        status_ = ways().empty() ? Status::lost : Status::peg;
    }
}

bool guard_declines(const Pegboard& board, int hole) {
    // A board that takes pegs always has a way left, so some other peg would do.
    return !board.check(Pick{hole}) &&
           std::ranges::none_of(board.ways(), [hole](Holes way) { return way.has(hole); });
}

} // namespace pegs::elimination
