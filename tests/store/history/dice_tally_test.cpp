#include "store/history/fairness.hpp"

#include "support/catch.hpp"

namespace pegs {
namespace {

/// A person threw 6+6 so many times, and a computer 1+2 once.
store::Summary game_of_sixes(Seed seed, int sixes) {
    store::Summary game{.seed = seed, .dice = {2, 6}};
    game.seats.resize(2, {.faces = std::vector<int>(6), .totals = std::vector<int>(13)});
    game.seats[0].faces[5] = 2 * sixes;
    game.seats[0].totals[12] = sixes;
    game.seats[1].seat.brain = Brain::easy;
    game.seats[1].faces = {1, 1, 0, 0, 0, 0};
    game.seats[1].totals[3] = 1;
    return game;
}

TEST_CASE("People's and computers' throws are tallied apart, with the games under way") {
    const auto tallies = tally_dice(std::vector{game_of_sixes(1, 10)}, std::vector{game_of_sixes(2, 5)});
    REQUIRE(tallies.size() == 1);
    CHECK(tallies[0].people.faces.seen == std::vector<long>{0, 0, 0, 0, 0, 30});
    CHECK(tallies[0].people.faces.verdict == Verdict::unusual);
    CHECK(tallies[0].people.totals.seen.back() == 15);
    CHECK(tallies[0].computers.faces.seen == std::vector<long>{2, 2, 0, 0, 0, 0});
    CHECK(tallies[0].computers.totals.seen[1] == 2);
}

TEST_CASE("A seed played again counts once, by its longest game") {
    const auto tallies =
        tally_dice(std::vector{game_of_sixes(1, 3), game_of_sixes(1, 9), game_of_sixes(1, 9)});
    CHECK(tallies.at(0).games == 1);
    CHECK(tallies.at(0).people.totals.throws == 9);
}

TEST_CASE("Only the program's own dice are tallied") {
    using store::Standing;
    for (const Standing standing : {Standing::practice, Standing::own_dice, Standing::scripted}) {
        std::vector games{game_of_sixes(1, 3)};
        games[0].standing = standing;
        CHECK(tally_dice(games).empty());
    }
}

TEST_CASE("Each kind of dice has its tally, the most played first") {
    std::vector games{game_of_sixes(1, 1), game_of_sixes(2, 1), game_of_sixes(3, 1)};
    games[0].dice = {1, 6};
    const auto tallies = tally_dice(games);
    REQUIRE(tallies.size() == 2);
    CHECK(tallies[0].dice == Dice{2, 6});
    CHECK(tallies[1].games == 1);
}

TEST_CASE("A longer game between computers does not hide people's rolls of the same seed") {
    std::vector games{game_of_sixes(1, 3), game_of_sixes(1, 9)};
    games[1].seats[0].seat.brain = Brain::easy;
    const auto tallies = tally_dice(games);
    CHECK(tallies.at(0).people.totals.throws == 3);
    CHECK(tallies.at(0).computers.totals.throws == 10);
}

} // namespace
} // namespace pegs
