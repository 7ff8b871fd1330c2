#include "support/catch.hpp"
#include "text_program.hpp"

#include <algorithm>

namespace pegs::test {
namespace {

constexpr std::string_view classic_opening = R"(Snakes and Ladders
| 1 | 2 | 3 | 4+14 | 5 | 6 | 7 | 8 | 9+31 | 10
| 11 | 12 | 13 | 14 | 15 | 16 | 17-7 | 18 | 19 | 20+38
| 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28+84 | 29 | 30
| 31 | 32 | 33 | 34 | 35 | 36 | 37 | 38 | 39 | 40+59
| 41 | 42 | 43 | 44 | 45 | 46 | 47 | 48 | 49 | 50
| 51 | 52 | 53 | 54-34 | 55 | 56 | 57 | 58 | 59 | 60
| 61 | 62-18 | 63+81 | 64-60 | 65 | 66 | 67 | 68 | 69 | 70
| 71+91 | 72 | 73 | 74 | 75 | 76 | 77 | 78 | 79 | 80
| 81 | 82 | 83 | 84 | 85 | 86 | 87-24 | 88 | 89 | 90
| 91 | 92 | 93-73 | 94 | 95-75 | 96 | 97 | 98 | 99-78 | 100
)";

TEST_CASE("a game of Snakes and Ladders is printed to the letter") {
    const Outcome game = text_program("play snakes --auto --seed 1 --rolls 5+3,6+6,1+3,4+5,1+2,6+6,6+3");
    CHECK(game.out == std::string(classic_opening) + R"(Player 0 rolled 8
Up you go!
0:31 1:1
Player 1 rolled 12
0:31 1:13
Player 1 rolled 4
Oh no!
0:31 1:7
Player 0 rolled 9
Up you go!
0:59 1:7
Player 1 rolled 3
0:59 1:10
Player 0 rolled 12
Up you go!
0:91 1:10
Player 0 rolled 9
Player 0 wins.
)");
    CHECK(game.err.empty());
    CHECK(game.status == 0);
}

TEST_CASE("playing by hand prints what the computer would, whatever is mistyped") {
    const std::string typed = "six\n" + std::string(5000, 'x') + "\nROLL\r\n r \n" + std::string(2000, '\n');
    const Outcome by_hand = text_program("--seed 42 play --players 3 Snakes", typed);
    CHECK(by_hand.out == text_program("play snakes --auto --seed 42 --players 3", "q\n").out);
    CHECK(by_hand.out.starts_with(std::string(classic_opening) + "Player 0 rolled 9\n0:10 1:1 2:1\n"));
    CHECK(by_hand.out.ends_with(" wins.\n"));
    CHECK(mentions(by_hand.err, "Press Enter by itself"));
    CHECK(mentions(by_hand.err, "too long"));
}

TEST_CASE("a hundred can play") {
    const Outcome game = text_program("play snakes --auto --players 100 --seed 18446744073709551615");
    CHECK(mentions(game.out, "Player 0 rolled 8\nUp you go!\n0:31 1:1 "));
    CHECK(mentions(game.out, " 98:1 99:1\n"));
    CHECK(game.out.ends_with(" wins.\n"));
}

TEST_CASE("quitting, or the end of the input, ends a game cleanly") {
    for (const char* input : {"", "q\n\n\n", "Quit"}) {
        const Outcome snakes = text_program("play snakes", input);
        CHECK(snakes.status == 0);
        CHECK(snakes.out == classic_opening);
        const Outcome elimination = text_program("play elimination --rolls 3+4", input);
        CHECK(elimination.status == 0);
        CHECK(elimination.out.ends_with("Rolled 7 (3+4)\n"));
    }
}

TEST_CASE("the random seed that is shown plays the same game again") {
    for (const std::string game : {"snakes", "elimination"}) {
        const Outcome first = text_program("play --auto " + game);
        REQUIRE(first.err.starts_with("Seed: "));
        CHECK(text_program("play --auto " + game + " --seed " + first.err.substr(6)).out == first.out);
    }
}

TEST_CASE("Elimination takes holes one or several to a line") {
    const Outcome game = text_program("play elimination --rolls 6+6,5+5,6+6,5+6", "2\n4 6\n10\n9,3\n");
    CHECK(game.out == R"(Elimination
Open: 1 2 3 4 5 6 7 8 9 10
Rolled 12 (6+6)
Pegged 2, 10 to go
Pegged 4, 6 to go
Pegged 6
Open: 1 3 5 7 8 9 10
Rolled 10 (5+5)
Pegged 10
Open: 1 3 5 7 8 9
Rolled 12 (6+6)
Pegged 9, 3 to go
Pegged 3
Open: 1 5 7 8
Rolled 11 (5+6)
No open holes add up to 11.
Lost with a score of 21.
)");
    CHECK(game.status == 0);
}

TEST_CASE("Elimination can be won, and lost in the middle of a roll") {
    CHECK(text_program("play elimination --auto --rolls 5+6,5+6,5+6,5+6,5+6")
              .out.ends_with("Pegged 5\nEvery hole is pegged.\nWon with a score of 0.\n"));
    CHECK(text_program("play elimination --rolls 2+2", "2")
              .out.ends_with("Pegged 2, 2 to go\nNo open holes add up to 2.\nLost with a score of 55.\n"));
}

TEST_CASE("a mistyped line of holes is explained, and none of it is pegged") {
    const std::string command = "play elimination --seed 1 --rolls 3+4";
    const std::string clean = text_program(command, "7\n").out;
    for (const auto& [line, why] : std::map<std::string, std::string>{
             {"", "like 2 4 6"},
             {"1 two", "like 2 4 6"},
             {"99999999999", "like 2 4 6"},
             {"1 11", "no hole 11"},
             {"1 1", "Hole 1 takes only one peg"},
             {"1 2 5", "more than the 4 left"},
             {"3 4 1", "do not add up to the roll of 7"},
         }) {
        const Outcome game = text_program(command, line + "\n7\n");
        CAPTURE(game.err);
        CHECK(mentions(game.err, why));
        CHECK(game.out == clean);
    }
}

TEST_CASE("wrong usage gets one line that names the cause and what is accepted") {
    const auto refused = [](const std::string& arguments, const std::string& cause,
                            const std::string& accepts) {
        const Outcome outcome = text_program(arguments);
        CAPTURE(arguments, outcome.err);
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK(std::ranges::count(outcome.err, '\n') == 1);
        CHECK(mentions(outcome.err, cause));
        CHECK(mentions(outcome.err, accepts));
    };
    for (const std::string seed : {"-1", "18446744073709551616", "1.5", "0x10", "1e3", "", "--auto"}) {
        refused("play snakes --seed " + seed, "--seed", "from 0 to 18446744073709551615");
    }
    for (const std::string players : {"0", "101", "-2", "two", "4294967298", ""}) {
        refused("play snakes --players " + players, "--players", "from 1 to 100");
    }
    for (const std::string rolls : {"7+1", "0+1", "6", "1+2+3", "6+6,", "6+6,,1+1", ""}) {
        refused("play snakes --rolls " + rolls, "--rolls", "2 faces from 1 to 6");
    }
    refused("play snakes --dice 4d6", "--dice", "1 to 3 dice of 2 to 20 sides");
    refused("play snakes --finish", "--finish", "bounce, exact, pass");
    refused("play snakes --rolls 3+3 --dice 1d8", "--rolls", "1 face from 1 to 8");
    refused("play elimination --rolls 5", "--rolls", "2 faces from 1 to 6");
    refused("play elimination --holes 13", "--holes", "from 4 to 12");
    refused("play elimination --preset chutes", "--preset", "shut-the-box");
    refused("--bump play elimination", "--bump", "only for Snakes and Ladders");
    refused("play snakes --board missing.txt --holes 9", "--holes", "only for Elimination");
    refused("board show", "board", "classic, chutes");
    refused("board show classic --squares 8", "--squares", "from 9 to 10000");
    refused("play chess", "chess", "snakes, elimination");
    refused("play", "game", "snakes, elimination");
    refused("", "command", "play");
    refused("dance", "dance", "--help");
    refused("play snakes --trace", "--trace", "--help");
    refused("play snakes elimination", "elimination", "--help");
}

TEST_CASE("help and version go to standard output") {
    CHECK(text_program("--version").out == "pegs-and-ladders-cli " PEGS_EXPECTED_VERSION "\n");
    CHECK(mentions(text_program("--help").out, "play"));
    const Outcome help = text_program("play --help");
    CHECK(help.status == 0);
    for (const char* flag : {"--auto", "--players", "--seed", "--rolls", "snakes|elimination"}) {
        CHECK(mentions(help.out, flag));
    }
}

#ifndef _WIN32
TEST_CASE("output that cannot be written is a failure") {
    for (const std::string arguments : {"play snakes --auto", "--help", "--version"}) {
        const Outcome outcome = run({{"sh", "-c", "\"$0\" " + arguments + " >/dev/full", PEGS_TEXT_PROGRAM}});
        CHECK(outcome.status == 1);
        CHECK(mentions(outcome.err, "Cannot write to standard output"));
    }
}

TEST_CASE("each line arrives before the program waits for the next move") {
    const TempDir folder;
    const std::string keyboard = folder.path() / "keyboard";
    REQUIRE(run({{"mkfifo", keyboard}}).status == 0);
    Child game(
        {{"sh", "-c", R"(exec "$0" play elimination --rolls 3+4 <>"$1")", PEGS_TEXT_PROGRAM, keyboard}});
    CHECK(game.read_line() == "Elimination");
    CHECK(game.read_line() == "Open: 1 2 3 4 5 6 7 8 9 10");
    REQUIRE(game.read_line() == "Rolled 7 (3+4)");
    folder.write("keyboard", "3\nq\n");
    CHECK(game.finish().out == "Pegged 3, 4 to go\n");
}

TEST_CASE("the text program does not link SDL") {
    const Outcome libraries = run({{"ldd", PEGS_TEXT_PROGRAM}});
    CHECK(mentions(libraries.out, "libc.so"));
    CHECK_FALSE(mentions(libraries.out, "libSDL"));
}
#endif

} // namespace
} // namespace pegs::test
