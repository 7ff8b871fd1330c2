#include "rules/dice.hpp"

#include <charconv>
#include <numeric>

namespace pegs {

Roll::Roll(std::initializer_list<int> faces) {
    for (const int face : faces) {
        add(face);
    }
}

void Roll::add(int face) {
    faces_.at(to_size(count_)) = face;
    ++count_;
}

int Roll::total() const {
    return std::accumulate(faces_.begin(), faces_.end(), 0);
}

bool Roll::could_come_from(Dice dice) const {
    return count_ == dice.count &&
           std::ranges::all_of(faces(), [&](int face) { return face >= 1 && face <= dice.sides; });
}

Roll roll(Seed seed, std::uint64_t n, Dice dice) {
    Random random = Random::stream(seed, n);
    Roll result;
    for (int die = 0; die < dice.count; ++die) {
        result.add(random.between(1, dice.sides));
    }
    return result;
}

std::vector<Roll> every_roll(Dice dice) {
    std::vector<Roll> rolls(1);
    for (int die = 0; die < dice.count; ++die) {
        std::vector<Roll> longer;
        for (const Roll& shorter : rolls) {
            for (int face = 1; face <= dice.sides; ++face) {
                longer.emplace_back(shorter).add(face);
            }
        }
        rolls = std::move(longer);
    }
    return rolls;
}

std::string to_text(Dice dice) {
    return std::to_string(dice.count) + 'd' + std::to_string(dice.sides);
}

std::string to_text(const Roll& roll) {
    std::string text;
    for (const int face : roll.faces()) {
        text += text.empty() ? "" : "+";
        text += std::to_string(face);
    }
    return text;
}

std::optional<Roll> parse_roll(std::string_view text) {
    Roll result;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); result.count() < Dice::most;) {
        int face = 0;
        const auto [next, error] = std::from_chars(at, end, face);
        if (error != std::errc() || face < 1 || face > Dice::most_sides) {
            break;
        }
        result.add(face);
        if (next == end) {
            return result;
        }
        if (*next != '+') {
            break;
        }
        at = next + 1;
    }
    return std::nullopt;
}

} // namespace pegs
