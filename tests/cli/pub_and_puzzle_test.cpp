#include "support/catch.hpp"
#include "text_program.hpp"

namespace pegs::test {
namespace {

TEST_CASE("puzzle prints a date's puzzle, and its solution only when asked") {
    const std::string asked = "puzzle --level easy --date 2027-03-14";
    CHECK(text_program(asked + " --json").out ==
          R"({"open":[1,4,7,8,10],"rolls":[[1,3],[6,5],[3,5],[6,1]],"solution":[[4],[1,10],[8],[7]]})"
          "\n");
    CHECK(
        mentions(text_program(asked).out, "Open: 1 4 7 8 10\nRolls: 4 (1+3), 11 (6+5), 8 (3+5), 7 (6+1)\n"));
    CHECK_FALSE(mentions(text_program(asked).out, "1+10"));
    CHECK(mentions(text_program(asked + " --solution").out, "11 = 1+10"));
    CHECK(mentions(text_program("puzzle --level hard --seed 7").out, "Open: 2 4 5 6 8 9 10 11 12\n"));
    CHECK(text_program("--seed 7 puzzle").out == text_program("puzzle --seed 7").out);
}

#ifndef _WIN32
TEST_CASE("Today's puzzle is that of the local date") {
    const TempDir folder;
    const Outcome both =
        in_shell(folder, "export TZ=EAST-14; cmp <(pegs puzzle) <(pegs puzzle --date $(date +%F))");
    CHECK(both.status == 0);
}
#endif

TEST_CASE("A wrong date, level or knockout is wrong usage, and is named") {
    const auto [words, cause] = GENERATE(table<std::string, std::string>({
        {"puzzle --date 2027-02-29", "--date '2027-02-29'"},
        {"puzzle --date 14.3.2027", "like 2027-03-14"},
        {"puzzle --date 2027-03-14 --seed 1", "not both"},
        {"puzzle --level evil", "easy, medium, hard"},
        {"play elimination --knockout 9", "from 10 to 1000, or off"},
        {"play elimination --preset pub --players 1", "2 players or more"},
    }));
    const Outcome outcome = text_program(words);
    CHECK(outcome.status == 2);
    CHECK(mentions(outcome.err, cause));
}

TEST_CASE("A knockout is for two unless more are asked for, and takes the place of the rounds") {
    const auto played = [](const std::string& flags) {
        return text_program("play elimination --auto --seed 2 " + flags);
    };
    CHECK(played("--preset pub").out ==
          played("--holes 9 --one-die high --knockout 45 --shut-wins --players 2").out);
    CHECK(played("--preset pub --knockout off --no-shut-wins").out == played("--preset shut-the-box").out);
    CHECK(played("--knockout 45 --rounds 2").out == played("--knockout 45").out);
    CHECK(mentions(played("--knockout 45 --rounds 2").err, "takes the place of --rounds"));
}

} // namespace
} // namespace pegs::test
