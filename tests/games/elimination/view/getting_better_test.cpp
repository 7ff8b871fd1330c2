#include "games/elimination/info/coaching.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

using elimination::Game;

/// Plays the board on the table as a computer would.
void play_as(Player& player, Brain brain) {
    const SharedSolver solver = solved<Game>(player.match<Game>().game().rules(), 1);
    while (!player.match<Game>().game().over()) {
        const Move move = computer_move(player.match<Game>(), brain, solver.get()).value();
        const auto* pick = std::get_if<Pick>(&move);
        player.click(pick != nullptr ? fmt::format("hole-{}", pick->number) : "roll");
    }
    player.settle();
}

std::string reason(elimination::Holes open, const Roll& roll, elimination::Holes played = {}) {
    elimination::Pegboard board({}, open);
    board.apply(roll);
    return elimination::reason_for_best(board, {{}, Aim::win}, played);
}

TEST_CASE("Par is what the perfect computer scores with the same seed") {
    const elimination::Rules rules{
        .holes = 9, .one_die = elimination::OneDie::high, .rounds = GENERATE(1, 3)};
    const SharedSolver solver = solved<Game>(rules, 1);
    for (Seed seed = 0; seed < 8; ++seed) {
        CHECK(elimination::par_of(played_out<Game>(rules, 1, seed)) ==
              played_out<Game>(rules, 1, seed, Brain::perfect, solver.get()).game().total(0));
    }
}

TEST_CASE("Real dice have a par only if best play needs no other rolls") {
    // A replay's table is not told whose the dice were.
    const auto par_after = [told = GENERATE(true, false)](const std::vector<Move>& moves) {
        MatchOf<Game> match({.aids = {.own_dice = told}}, {1});
        for (const Move& move : moves) {
            match.play(move);
        }
        return elimination::par_of(match);
    };
    CHECK(par_after({Roll{1, 1}, Pick{2}, Roll{1, 1}}) == 53);
    CHECK_FALSE(par_after({Roll{1, 2}, Pick{1}, Pick{2}, Roll{1, 1}}));
}

TEST_CASE("A game ends with its score against par") {
    Player player(launch(elimination::info(), {{1, 2}, {1, 1}, {1, 1}}));
    player.click_each({"roll", "hole-1", "hole-2", "roll"});
    CHECK(player.reads("2 over par"));
    CHECK(player.reads("Par is 50"));
    player.settle();
    CHECK_FALSE(player.reads("New best!"));
}

TEST_CASE("Only a score below one's own best by the same rules is a new best, and the menu shows it") {
    const TempDir data;
    const store::History history = history_in(data.path() / "history");
    const SharedSolver solver = solved<Game>({}, 1);
    const auto score_of = [&](Seed seed) {
        return played_out<Game>({}, 1, seed, Brain::perfect, solver.get()).game().total(0);
    };
    std::vector<Seed> seeds{1, 2, 3, 4, 5, 6, 7, 8};
    std::ranges::sort(seeds, {}, score_of);
    REQUIRE(score_of(seeds.front()) < score_of(seeds[4]));
    history.add({played_out<Game>({}, 1, seeds[4], Brain::perfect, solver.get()), 1000});
    history.add({played_out<Game>({.scoring = elimination::Scoring::count}, 1, seeds[0]), 1001});

    const auto [seed, is_new] =
        GENERATE_COPY(table<Seed, bool>({{seeds[0], true}, {seeds[4], false}, {seeds[7], false}}));
    Player player({.cup = {seed}, .speed = Speed::instant}, usual_window, data.path());
    player.page();
    player.finish_work();
    CHECK(player.reads(fmt::format("Best score: {}", score_of(seeds[4]))));
    player.click("play-elimination");
    play_as(player, Brain::perfect);
    CHECK(player.reads("New best!") == is_new);
    player.click("menu");
    player.page();
    player.finish_work();
    CHECK(player.reads(fmt::format("Best score: {}", score_of(is_new ? seed : seeds[4]))));
    CHECK_FALSE(is_there(data.path() / "history/index.json"));
}

TEST_CASE("The statistics show how a lone player's scores have gone") {
    const TempDir data;
    std::vector<double> scores;
    for (Seed seed = 0; seed < 4; ++seed) {
        const MatchOf<Game> match = played_out<Game>({}, 1, seed);
        history_in(data.path() / "history").add({match, 1000 + static_cast<Timestamp>(seed)});
        scores.push_back(static_cast<double>(match.game().total(0)));
    }
    Player player({}, usual_window, data.path());
    player.click("history");
    player.settle();
    player.click("tab-statistics");
    CHECK(player.reads(fmt::format("The latest 2 games average {:.1f}, and the 2 before them {:.1f}.",
                                   (scores[2] + scores[3]) / 2, (scores[0] + scores[1]) / 2)));
}

TEST_CASE("The coach's reason follows from the position") {
    CHECK(reason({1, 2, 3, 4, 5}, {1, 2}) == "3 keeps 1 and 2, so 11 of 11 totals can still be made.");
    CHECK(reason({1, 2, 7}, {4, 6}) == "1+2+7 clears the board.");
    CHECK(reason({2, 4, 9}, {5, 6}) == "Only 2+9 can still make 11.");
    CHECK(reason(elimination::Holes::up_to(10), {5, 5}) ==
          "Use the 10 while you can: only 6 of 36 throws reach it.");
    CHECK(reason(elimination::Holes::up_to(10), {5, 5}, {2, 8}) ==
          "10 keeps 2 and 8, so 11 of 11 totals can still be made.");

    CHECK(reason({1, 2, 3, 4, 5, 7, 8, 9, 10}, {3, 3}) ==
          "2+4 keeps 1 and 5: no safer on the next roll, but better after it.");

    Player player(launch(elimination::info(), {{1, 1}}));
    player.click_each({"roll", "coach"});
    player.settle();
    CHECK(player.heard().back() == "Only 2 can still make 2.");
    CHECK(player.reads("Only 2 can still make 2."));
}

TEST_CASE("Practice deals the costliest decision first, and judges the new answer") {
    Player player(launch(elimination::info(), {{1, 2}, {5, 5}, {1, 1}}));
    // The dead end costs more than the 1 and 2.
    player.click_each({"roll", "hole-1", "hole-2", "roll", "hole-9", "review"});
    player.settle();
    player.click_each({"tab-choices", "practise-mistakes"});
    player.settle();
    REQUIRE(player.screen() == "practice");
    CHECK(player.reads("1 of 2"));
    CHECK(player.reads("Find the best way to make 10."));
    player.click_each({"hole-10", "next"});
    player.click_each({"hole-1", "hole-2"});
    CHECK(player.reads("There is a better move."));
    player.click_each({"retry", "hole-3"});
    CHECK(player.reads("Nobody could have chosen better."));
    player.click("next");
    CHECK(player.reads("Best at the first try: 1 of 2"));
    player.click("back");
    CHECK(player.screen() == "review");
}

TEST_CASE("Best play leaves nothing to practise") {
    Player player({.game = &elimination::info(), .cup = {3}, .speed = Speed::instant});
    play_as(player, Brain::perfect);
    player.click_each({"menu", "history"});
    player.settle();
    player.click_each({"tab-statistics", "practise-mistakes"});
    player.settle();
    CHECK(player.reads("No mistakes to practise"));
}

TEST_CASE("A replay shows the odds of the move that is on the table") {
    Player player(launch(elimination::info(), {{1, 1}, {1, 1}}));
    player.click_each({"roll", "hole-2", "roll", "menu", "history"});
    player.settle();
    player.click("game-1");
    const auto shown = [&](const std::string& words) {
        player.page();
        player.finish_work();
        return player.reads("Chance to win " + words);
    };
    CHECK(shown("4.0%"));
    player.stage().resize({640, 360});
    player.click("step-on");
    elimination::Pegboard board(elimination::Rules{});
    board.apply(Roll{1, 1});
    CHECK(shown(words::percent(elimination::odds::EliminationOdds({}, Aim::win).outlook(board).win.value())));
}

} // namespace
} // namespace pegs::test
