#include "rules/elimination/puzzle_board.hpp"

namespace pegs::elimination {

Holes PuzzleBoard::free() const {
    Holes holes = puzzle_.open;
    for (const Holes pegs : pegs_) {
        holes = holes - pegs;
    }
    return holes;
}

std::optional<int> PuzzleBoard::roll_of(int hole) const {
    const int roll = place_of(pegs_, true, [hole](Holes pegs) { return pegs.has(hole); });
    return roll < count_of(pegs_) ? std::optional(roll) : std::nullopt;
}

std::optional<Refusal> PuzzleBoard::peg(int roll, int hole) {
    if (!free().has(hole)) {
        return puzzle_.open.has(hole) ? Refusal::taken : Refusal::outside;
    }
    if (hole > remaining(roll)) {
        return Refusal::too_big;
    }
    nth(pegs_, roll) = nth(pegs_, roll) + Holes{hole};
    return std::nullopt;
}

void PuzzleBoard::take_out(int hole) {
    for (Holes& pegs : pegs_) {
        pegs = pegs - Holes{hole};
    }
}

std::variant<std::vector<Holes>, Step> PuzzleBoard::shares() const {
    std::vector<Holes> spare = puzzle_.solution;
    std::vector<Holes> given(pegs_.size());
    // Rolls that have pegs choose first, as two of one total may swap.
    for (const bool begun : {true, false}) {
        for (int roll = 0; roll < count_of(pegs_); ++roll) {
            const Holes pegs = nth(pegs_, roll);
            if (pegs.empty() == begun) {
                continue;
            }
            // A share of the same total is always left.
            const auto share = std::ranges::min_element(spare, {}, [&](Holes one) {
                return std::pair(one.sum() != nth(puzzle_.rolls, roll).total(), (pegs - one).size());
            });
            if (!(pegs - *share).empty()) {
                return Step{Step::Reason::wrong_peg, roll, pegs - *share};
            }
            nth(given, roll) = *share;
            spare.erase(share);
        }
    }
    return given;
}

Step PuzzleBoard::next_step() const {
    const auto found = shares();
    if (const auto* wrong = std::get_if<Step>(&found)) {
        return *wrong;
    }
    const auto& given = std::get<std::vector<Holes>>(found);
    const auto ways =
        tabulated(count_of(pegs_), [this](int roll) { return ways_to_make(remaining(roll), free()); });
    const int plainest = std::ranges::min(tabulated(count_of(pegs_), std::identity()), {}, [&](int roll) {
        return std::pair(remaining(roll) == 0, nth(ways, roll).size());
    });
    if (nth(ways, plainest).size() == 1) {
        return {Step::Reason::only_way, plainest, nth(given, plainest)};
    }
    for (const int hole : free().list()) {
        std::vector<std::pair<int, Holes>> uses;
        for (int roll = 0; roll < count_of(pegs_); ++roll) {
            for (const Holes way : nth(ways, roll)) {
                if (way.has(hole)) {
                    uses.emplace_back(roll, way + nth(pegs_, roll));
                }
            }
        }
        if (std::ranges::all_of(uses, [&](const auto& use) { return use.second == uses.front().second; })) {
            return {Step::Reason::only_place, uses.front().first, uses.front().second, hole};
        }
    }
    // Two rolls of one total may swap, so that neither has just one way that works.
    const auto has_twin = [&](int roll) {
        return nth(pegs_, roll).empty() &&
               std::ranges::count_if(tabulated(count_of(pegs_), std::identity()), [&](int other) {
                   return nth(pegs_, other).empty() && remaining(other) == remaining(roll);
               }) > 1;
    };
    return {has_twin(plainest) ? Step::Reason::one_of_twins : Step::Reason::others_fail, plainest,
            nth(given, plainest)};
}

} // namespace pegs::elimination
