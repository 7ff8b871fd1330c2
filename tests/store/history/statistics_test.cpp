#include "store/history/summary.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"

namespace pegs::store {
namespace {

template <DiceGame Game>
test::MatchOf<Game> scripted_match(const test::SetupOf<Game>& setup, const std::vector<Move>& moves) {
    DiceCup cup{5};
    for (const Move& move : moves) {
        if (const auto* roll = std::get_if<Roll>(&move)) {
            cup.script.push_back(*roll);
        }
    }
    test::MatchOf<Game> match(setup, cup);
    for (const Move& move : moves) {
        match.play(move);
    }
    return match;
}

Summary sum_up(const Record& finished) {
    Summary summary = outline(finished);
    if (summary.awaits_review) {
        add_review(summary, review(finished.match).finish());
    }
    return summary;
}

Summary duel_summary(int winner, int rounds, double lowest, Standing standing = Standing::fair) {
    Summary game{
        .game = &snakes::info(), .standing = standing, .rounds = rounds, .seats = {{{"Red"}}, {{"Blue", 1}}}};
    nth(game.seats, winner).won = true;
    nth(game.seats, winner).lowest_chance = lowest;
    nth(game.seats, 1 - winner).lowest_chance = 0;
    return game;
}

TEST_CASE("A summary of Snakes and Ladders has each seat's rolls and lowest chance") {
    // A coin is the die, and only a 2 wins from the start. After a 1, the other player is even to win at
    // once.
    const snakes::Rules rules{.board = {"Tiny", 10, 5, {{2, 9}, {3, 10}}},
                              .dice = {1, 2},
                              .finish = snakes::Finish::pass,
                              .again = snakes::Again::never};
    const Summary game = sum_up({scripted_match<snakes::Game>({rules}, {Roll{1}, Roll{1}, Roll{2}}), 99});
    CHECK(game.time == 99);
    CHECK(game.seed == 5);
    CHECK(game.board == "Tiny");
    CHECK(game.preset.empty());
    CHECK(game.rounds == 2);
    CHECK(game.standing == Standing::scripted);
    CHECK(game.seats[0].won);
    CHECK(game.seats[0].faces == std::vector{1, 1});
    CHECK(game.seats[1].totals == std::vector{0, 1, 0});
    CHECK(game.seats[0].lowest_chance.value_or(-1) == Approx(0.5));
    CHECK(game.seats[1].lowest_chance == 0);
}

TEST_CASE("A summary of Elimination has the score and the best choices") {
    // Making 3 from 1 and 2 is a mistake, and leaves nothing for the 2 that follows.
    const Summary game = sum_up({scripted_match<elimination::Game>(
        {}, {Roll{1, 2}, Pick{1}, Pick{2}, Roll{4, 6}, Pick{10}, Roll{1, 1}})});
    CHECK(game.preset == "classic");
    CHECK(game.scores == std::vector<elimination::Score>{42});
    CHECK_FALSE(game.seats[0].won);
    CHECK(game.seats[0].faces == std::vector{3, 1, 0, 1, 0, 1});
    CHECK(game.seats[0].choices == 2);
    CHECK(game.seats[0].best_choices == 1);
}

TEST_CASE("Practice and typed-in dice are kept apart") {
    const auto fair = test::played_out<elimination::Game>({}, 1, 3);
    const auto standing = [&](test::MatchOf<elimination::Game> match) {
        for (const Move& move : fair.moves()) {
            match.play(move);
        }
        return sum_up({match}).standing;
    };
    CHECK(standing({{}, {3}}) == Standing::fair);
    CHECK(standing(fair.taken_back_to(0)) == Standing::practice);
    CHECK(standing({{.aids = {.own_dice = true}}, {3}}) == Standing::own_dice);
    CHECK(standing({{}, {4}}) == Standing::own_dice);
}

TEST_CASE("A game on a huge board is summed up without a review") {
    const snakes::Rules rules{.board = {"Long", 1000, 50, {}}, .finish = snakes::Finish::pass};
    const Summary game = sum_up({test::played_out<snakes::Game>(rules, 2, 1)});
    CHECK(game.seats[0].won != game.seats[1].won);
    CHECK_FALSE(game.seats[0].lowest_chance);
}

TEST_CASE("Statistics count wins, streaks, the fewest turns and the biggest comeback") {
    const std::vector games{duel_summary(0, 12, 0.4), duel_summary(1, 2, 0.01, Standing::practice),
                            duel_summary(0, 30, 0.3), duel_summary(1, 7, 0.2),
                            duel_summary(0, 9, 0.5),  duel_summary(0, 15, 0.1),
                            duel_summary(0, 20, 0.45)};
    const Statistics found = statistics(games, snakes::info(), Standing::fair);
    CHECK(found.games == 6);
    REQUIRE(found.players.size() == 2);
    const PlayerStatistics& red = found.players[0];
    CHECK(red.seat.name == "Red");
    CHECK(std::vector{red.played, red.won, red.streak, red.best_streak} == std::vector{6, 5, 2, 3});
    CHECK(red.best == 9);
    CHECK(red.comeback.value_or(Comeback{}).chance == 0.1);
    const PlayerStatistics& blue = found.players[1];
    CHECK(std::vector{blue.played, blue.won, blue.streak, blue.best_streak} == std::vector{6, 1, 0, 1});
    CHECK(blue.best == 7);
    CHECK(statistics(games, snakes::info(), Standing::practice).players[0].best == 2);
    CHECK(statistics(games, elimination::info(), Standing::fair).players.empty());
}

TEST_CASE("Namesakes and computers have rows of their own, and a lost game can have the best score") {
    Summary game{.game = &elimination::info(),
                 .seats = {{{"Red", 0, Brain::easy}, true}, {{"Red", 1}}, {{"Red", 2}}, {{"", 3}}},
                 .scores = {1, 8, 9, 10}};
    game.seats[1].choices = 4;
    game.seats[1].best_choices = 3;
    const auto players = statistics({game, game}, elimination::info(), Standing::fair).players;
    REQUIRE(players.size() == 4);
    CHECK(players[0].seat.name == "Player 4");
    CHECK(players[1].best == 8);
    CHECK(std::vector{players[1].played, players[1].choices, players[1].best_choices} ==
          std::vector{2, 8, 6});
    CHECK(players[3].seat.is_computer());
}

} // namespace
} // namespace pegs::store
