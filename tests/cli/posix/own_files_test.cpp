#include "cli/text_program.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

constexpr std::string_view small_board =
    R"({"name": "Pond", "squares": 30, "ladders": [[4, 14]], "snakes": [[20, 3]]})";

TEST_CASE("no command writes over a file that it is to read") {
    const std::string line =
        GENERATE("pegs play snakes --auto --board b.svg --record b.svg",
                 "pegs play snakes --board ./b.svg --record \"$PWD/pegs-and-ladders/../b.svg\"",
                 "ln -s b.svg c && pegs play snakes --board b.svg --record c",
                 "ln -s b.svg c && pegs play snakes --board c --record b.svg",
                 "ln b.svg c && pegs play snakes --board b.svg --record c",
                 "pegs play snakes --board pond --record pegs-and-ladders/boards/b.json",
                 "pegs play snakes --board /dev/stdin --record b.svg <b.svg",
                 "pegs play elimination --record b.svg <b.svg", "pegs board print b.svg --output b.svg",
                 "pegs board print --output b.svg /dev/stdin <b.svg", "pegs board show b.svg --json >>b.svg",
                 "pegs analyse snakes --board b.svg 1<>b.svg", "pegs replay b.svg >>b.svg");
    const TempDir folder;
    folder.write("b.svg", small_board);
    folder.write("pegs-and-ladders/boards/b.json", small_board);
    const Outcome refused = in_shell(folder, line);
    CAPTURE(line, refused.err);
    CHECK(refused.status == 1);
    CHECK(refused.out.empty());
    CHECK(refused.err.starts_with("pegs-and-ladders-cli: "));
    CHECK((mentions(refused.err, "would write over") || mentions(refused.err, "which is to be read")));
    CHECK(folder.read("b.svg") == small_board);
    CHECK(folder.read("pegs-and-ladders/boards/b.json") == small_board);
}

TEST_CASE("a file that is not read may be replaced, even if it has a built-in board's name") {
    const TempDir folder;
    folder.write("quick", small_board);
    CHECK(in_shell(folder, "pegs play snakes --auto --board quick --record quick").status == 0);
    CHECK(mentions(folder.read("quick"), "moves"));
}

TEST_CASE("the data folder is never under the current one") {
    const std::string environment = GENERATE("unset HOME XDG_DATA_HOME", "export HOME= XDG_DATA_HOME=data",
                                             "export HOME=. XDG_DATA_HOME=");
    const Outcome outcome = in_shell(TempDir(), environment + "; pegs board show no-such-board");
    CAPTURE(environment, outcome.err);
    CHECK((mentions(outcome.err, "or board in /") || mentions(outcome.err, "There is no home folder")));
}

} // namespace
} // namespace pegs::test
