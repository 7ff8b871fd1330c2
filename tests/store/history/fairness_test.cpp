#include "store/history/fairness.hpp"

#include "support/near.hpp"

namespace pegs {
namespace {

using test::near;

std::vector<long> seeded_totals(Seed seed, Dice dice, int throws) {
    std::vector<long> seen(to_size(dice.largest_total() - dice.count + 1));
    for (int n = 0; n < throws; ++n) {
        ++nth(seen, roll(seed, to_size(n), dice).total() - dice.count);
    }
    return seen;
}

TEST_CASE("The chi-square tail agrees with the printed tables") {
    struct Row {
        int freedom;
        double at_95, at_5, at_1, at_tenth;
    };
    for (const Row& row :
         {Row{1, 0.00393, 3.841, 6.635, 10.828}, Row{2, 0.1026, 5.991, 9.210, 13.816},
          Row{5, 1.145, 11.070, 15.086, 20.515}, Row{10, 3.940, 18.307, 23.209, 29.588},
          Row{19, 10.117, 30.144, 36.191, 43.820}, Row{50, 34.764, 67.505, 76.154, 86.661}}) {
        CAPTURE(row.freedom);
        CHECK(chi_square_tail(0, row.freedom) == 1);
        CHECK(chi_square_tail(row.at_95, row.freedom) == near(0.95, 1e-4));
        CHECK(chi_square_tail(row.at_5, row.freedom) == near(0.05, 2e-5));
        CHECK(chi_square_tail(row.at_1, row.freedom) == near(0.01, 1e-5));
        CHECK(chi_square_tail(row.at_tenth, row.freedom) == near(0.001, 1e-6));
        CHECK(chi_square_tail(1e9, row.freedom) == 0);
    }
}

TEST_CASE("Sixty throws of a die are judged as by hand") {
    const Fairness result = judge_fairness({1, 6}, {5, 8, 9, 8, 10, 20});
    CHECK(result.expected == std::vector<double>(6, 10));
    CHECK(result.chance == near(chi_square_tail(13.4, 5)));
    CHECK(result.verdict == Verdict::fair);
}

TEST_CASE("Rare totals are pooled with their neighbours") {
    // The pools are 2 and 3, each of 4 to 10, and 11 and 12. The two at the ends expect 6 throws.
    const Fairness result = judge_fairness({2, 6}, {0, 9, 6, 8, 10, 12, 10, 8, 6, 0, 3});
    CHECK(result.chance == near(chi_square_tail(3, 8)));
}

TEST_CASE("A few throws get no verdict, however odd") {
    CHECK(judge_fairness({1, 6}, {}).verdict == Verdict::too_few);
    CHECK(judge_fairness({1, 6}, {0, 0, 0, 0, 0, 29}).verdict == Verdict::too_few);
    CHECK(judge_fairness({1, 6}, {0, 0, 0, 0, 0, 30}).verdict == Verdict::unusual);
    CHECK(judge_fairness({2, 6}, {}).throws_needed == 55);
}

TEST_CASE("Seeded dice are called unusual about once in a hundred checks") {
    for (const Dice dice : {Dice{1, 6}, Dice{1, 20}, Dice{2, 6}, Dice{3, 6}}) {
        int unusual = 0;
        constexpr int checks = 1000;
        for (Seed seed = 0; seed < checks; ++seed) {
            const Verdict verdict = judge_fairness(dice, seeded_totals(seed, dice, 120)).verdict;
            unusual += verdict == Verdict::fair ? 0 : 1;
        }
        CHECK(unusual > 0);
        CHECK(unusual / double{checks} == test::near_share(unusual_below, checks));
    }
}

TEST_CASE("Dice loaded on one throw in twenty are found out") {
    for (const Dice dice : {Dice{1, 6}, Dice{2, 6}, Dice{3, 20}}) {
        std::vector<long> seen = seeded_totals(1, dice, 5700);
        CHECK(judge_fairness(dice, seen).verdict == Verdict::fair);
        seen.back() += 300;
        CHECK(judge_fairness(dice, seen).verdict == Verdict::unusual);
    }
}

} // namespace
} // namespace pegs
