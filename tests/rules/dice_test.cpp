#include "rules/dice.hpp"

#include "rules/game.hpp"
#include "support/catch.hpp"

#include <limits>
#include <map>

namespace pegs {
namespace {

std::string first_rolls(Seed seed) {
    std::string text = to_text(roll(seed, 0, Dice{}));
    for (std::uint64_t n = 1; n < 8; ++n) {
        text += ' ' + to_text(roll(seed, n, Dice{}));
    }
    return text;
}

/// Pearson's statistic for pairs of faces that should all be equally likely.
template <class Sample>
double unevenness(const Sample& sample) {
    constexpr int each = 2000;
    std::array<int, 36> seen{};
    for (std::uint64_t n = 0; n < seen.size() * each; ++n) {
        const auto [first, second] = sample(n);
        ++seen.at(to_size((first - 1) * 6 + second - 1));
    }
    double sum = 0;
    for (const int count : seen) {
        sum += static_cast<double>(count - each) * (count - each) / each;
    }
    return sum;
}

TEST_CASE("a seed names the same rolls on every machine") {
    CHECK(Random(0).next() == 0xE220A8397B1DCDAFU);
    CHECK(first_rolls(0) == "1+6 2+4 1+3 5+5 5+5 2+2 2+1 5+1");
    CHECK(first_rolls(1) == "5+6 4+3 2+6 5+6 3+3 6+5 5+1 3+3");
    CHECK(first_rolls(42) == "3+6 1+5 2+6 1+6 5+1 3+3 3+6 1+1");
    CHECK(first_rolls(std::numeric_limits<Seed>::max()) == "6+2 4+1 6+6 1+2 1+2 2+6 3+4 5+6");
    CHECK(roll(42, 1'000'000'000'000, Dice{}) == Roll{5, 1});
    CHECK(roll(42, 0, Dice{3, 20}) == Roll{8, 19, 2});
}

TEST_CASE("the dice are fair, and tell nothing about each other") {
    // Fair dice exceed this once in a thousand tries (35 degrees of freedom).
    constexpr double limit = 66.62;
    const auto face = [](Seed seed, std::uint64_t n, int die) {
        return nth(roll(seed, n, Dice{}).faces(), die);
    };

    CHECK(unevenness([&](std::uint64_t n) { return std::pair(face(7, n, 0), face(7, n, 1)); }) < limit);
    CHECK(unevenness([&](std::uint64_t n) { return std::pair(face(7, n, 1), face(7, n + 1, 0)); }) < limit);
    CHECK(unevenness([&](Seed seed) { return std::pair(face(seed, 0, 0), face(seed + 1, 0, 0)); }) < limit);
    CHECK(unevenness([&](Seed seed) { return std::pair(face(seed, 1, 0), face(seed + 1, 0, 0)); }) < limit);
}

TEST_CASE("a range that does not divide the generator's is still even") {
    // Without the redraw, two in eight of these would leave a remainder of 2.
    Random random(3);
    int twos = 0;
    for (int draw = 0; draw < 30'000; ++draw) {
        twos += random.below(3 << 29) % 3 == 2 ? 1 : 0;
    }
    CHECK(twos == Approx(10'000).margin(400));
}

TEST_CASE("every_roll lists each throw once") {
    std::map<int, int> ways;
    for (const Roll& thrown : every_roll(Dice{})) {
        ++ways[thrown.total()];
    }
    CHECK(ways.size() == 11);
    for (int total = 2; total <= 12; ++total) {
        CHECK(ways[total] == 6 - std::abs(total - 7));
    }
    CHECK(every_roll(Dice{3, 4}).size() == 64);
}

TEST_CASE("a roll knows its faces") {
    CHECK(Roll{4, 4}.is_double());
    CHECK_FALSE(Roll{4}.is_double());
    CHECK_FALSE(Roll{4, 4, 2}.is_double());
    CHECK(Roll{2, 6}.shows(6));
    CHECK_FALSE(Roll{2, 6}.shows(0));
    CHECK(Roll{1, 6}.could_come_from(Dice{}));
    for (const Roll& odd : {Roll{}, Roll{3}, Roll{0, 3}, Roll{3, 7}, Roll{1, 2, 3}}) {
        CHECK_FALSE(odd.could_come_from(Dice{}));
    }
    CHECK_THROWS_AS((Roll{1, 2, 3, 4}), std::out_of_range);
}

TEST_CASE("a roll goes to text and back") {
    for (const Roll& thrown : every_roll(Dice{2, 20})) {
        CHECK(parse_roll(to_text(thrown)) == thrown);
    }
    for (const char* text :
         {"", "+", "6+", "+6", "6++6", "6 6", "0+1", "-1+2", "21", "1+2+3+4", "4294967297"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_roll(text));
    }
}

TEST_CASE("a move goes to text and back") {
    CHECK(move_text(Roll{6, 1}) == "roll 6+1");
    CHECK(move_text(Pick{10}) == "pick 10");
    CHECK(parse_move("roll 6+1") == Move(Roll{6, 1}));
    CHECK(parse_move("pick 10") == Move(Pick{10}));
    for (const char* text : {"", "roll ", "pick ", "pick 4 ", "pick 1+2", "peg 4"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_move(text));
    }
}

} // namespace
} // namespace pegs
