#include "engine/game_info.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "text_program.hpp"

namespace pegs::test {
namespace {

/// What a game of Snakes and Ladders prints after the board.
std::string snakes_moves(const std::string& flags, const std::string& typed) {
    const std::string out = text_program("play snakes --seed 1 " + flags, typed).out;
    return out.substr(out.find("Player"));
}

TEST_CASE("a choice prints its roll once, and one line of positions") {
    CHECK(snakes_moves("--choose --rolls 3+5", "\n4\nthree\n3\n") ==
          "Player 0 rolled 8\nPlayer 0 chose 3\nUp you go!\n0:14 1:1\n");
}

TEST_CASE("with --places each later arrival is told in place of the positions") {
    const std::string moves = snakes_moves(
        "--board quick --dice 2d15 --places --players 3 --rolls 1+3,14+15,15+14,12+13", "\n\n\n\n");
    CHECK(moves == "Player 0 rolled 4\n0:5 1:1 2:1\nPlayer 1 rolled 29\nPlayer 1 wins.\nPlayer 2 rolled "
                   "29\nPlayer 2 finishes.\n"
                   "Player 0 rolled 25\nPlayer 0 finishes.\n");
    CHECK(text_program("analyse snakes --json --places").out ==
          text_program("analyse snakes --json --no-places").out);
}

TEST_CASE("bumps, sixes and third rolls are told before the positions") {
    CHECK(snakes_moves("--bump --rolls 1+3,3+1", "\n\n")
              .ends_with("Player 1 rolled 4\nPlayer 0 is bumped back to the start.\n0:1 1:5\n"));
    CHECK(snakes_moves("--preset six-to-start --rolls 3", "\n") ==
          "Player 0 rolled 3\nA six is needed to start.\n0:0 1:0\n");
    CHECK(snakes_moves("--third-roll VOID --rolls 1+1,1+1,1+1", "\n\n\n")
              .ends_with("The third roll does not count.\n0:5 1:1\n"));
    CHECK(snakes_moves("--third-roll restart --rolls 1+1,1+1,1+1", "\n\n\n")
              .ends_with("The third roll leads back to the start.\n0:1 1:1\n"));
}

TEST_CASE("a roll too large for an exact finish adds no line") {
    CHECK(snakes_moves("--players 1 --dice 1D20 --finish exact --rolls 19,2,12,10,9", "\n\n\n\n\n")
              .ends_with("0:91\nPlayer 0 rolled 10\n0:91\nPlayer 0 rolled 9\nPlayer 0 wins.\n"));
}

TEST_CASE("single flags override a preset, wherever they stand") {
    CHECK(text_program("play snakes --auto --seed 3 --finish pass --preset Chutes").out ==
          text_program("play snakes --auto --seed 3 --board CHUTES --dice 1d6 --start 0 --finish pass "
                       "--again never")
              .out);
}

TEST_CASE("the player says whether to roll one die") {
    const std::string command = "play elimination --holes 4 --one-die high --rolls 4,1+5";
    const Outcome game = text_program(command, "3\n1\n4\n\n1 2 3\n");
    CHECK(mentions(game.err, "Type 1 for one die"));
    CHECK(mentions(game.out, "Rolled 4 (4)\nPegged 4\nOpen: 1 2 3\nRolled 6 (1+5)\n"));
    CHECK(game.out.ends_with("Won with a score of 0.\n"));
}

TEST_CASE("a loss for want of pegs says so") {
    CHECK(text_program("play elimination --holes 4 --most-pegs 2 --score digits --rolls 4+5")
              .out.ends_with("Too few pegs are left to make 9.\nLost with a score of 1234.\n"));
}

TEST_CASE("rounds of Elimination keep running totals, and a tie names everyone in it") {
    const std::string command = "play elimination --auto --holes 4 ";
    const std::string tie = text_program(command + "--players 3 --rolls 6+6,6+6,6+6").out;
    CHECK(mentions(tie, "Player 0 scores 10.\nTotals: 0:10 1:0 2:0\nRound 1, player 1\nOpen: 1 2 3 4\n"));
    CHECK(tie.ends_with("Totals: 0:10 1:10 2:10\nPlayers 0, 1 and 2 tie.\n"));
    CHECK(text_program(command + "--players 2 --rounds 2 --rolls 6+6,5+5,6+6,6+6")
              .out.ends_with("Player 1 scores 10.\nTotals: 0:20 1:10\nPlayer 1 wins.\n"));
    CHECK(text_program(command + "--rounds 2 --rolls 6+6,5+5").out.ends_with("Lost with a score of 10.\n"));
}

TEST_CASE("the help has every house rule") {
    const std::string help = text_program("play --help").out;
    for (const GameInfo* game : both_games()) {
        for (const auto& rule : game->house_rules()) {
            CHECK(mentions(help, "--" + rule.id + ' '));
        }
    }
}

} // namespace
} // namespace pegs::test
