#include "support/catch.hpp"
#include "text_program.hpp"

namespace pegs::test {
namespace {

TEST_CASE("a board that is shown, as text or as JSON, can be read back") {
    const TempDir folder;
    const std::string text = text_program("board show Quick").out;
    CHECK(text.starts_with("| 1 | 2 "));
    for (const std::string& shown : {text, text_program("board show quick --json").out}) {
        CHECK(text_program("board show " + folder.write("board", shown).string()).out == text);
    }
}

TEST_CASE("a board in the data folder is found by its file's name or its own") {
    const TempDir folder;
    std::filesystem::create_directory(folder.path() / "boards");
    folder.write("boards/Garden.json", R"({"name": "Maze", "ladders": [[2, 8]], "snakes": []})");
    const std::string command = "board show --squares 9 --data-dir " + folder.path().string() + ' ';
    for (const char* name : {"garden", "Garden.json", "MAZE"}) {
        CHECK(text_program(command + name).out == "| 1 | 2+8 | 3 | 4 | 5 | 6 | 7 | 8 | 9\n");
    }
    const Outcome missing = text_program(command + "meadow");
    CHECK(missing.status == 1);
    CHECK(mentions(missing.err, "meadow: there is no such file"));
}

TEST_CASE("a check warns of chains and of jumps that no move takes") {
    const TempDir folder;
    const auto file = folder.write("odd.json", R"({"ladders": [[2, 30], [10, 20], [20, 40]], "snakes": []})");
    const Outcome check = text_program("board check " + file.string());
    CHECK(check.status == 0);
    CHECK(mentions(check.out, "is playable"));
    CHECK(mentions(check.out, "from 10 ends on 20"));
    CHECK(mentions(check.out, "from 2 to 30 is unreachable"));
    CHECK_FALSE(mentions(text_program("board check --dice 1d6 " + file.string()).out, "unreachable"));
}

TEST_CASE("a wall can be shown, but is refused for play with its squares and a cure") {
    const TempDir folder;
    const std::string file =
        folder.write("wall.json", R"({"ladders": [], "snakes": [[41, 3], [42, 3]]})").string();
    CHECK(text_program("board show --dice 1d2 " + file).status == 0);
    for (const std::string command : {"board check ", "play snakes --auto --board "}) {
        const Outcome refused = text_program(command + file + " --dice 1d2");
        CHECK(refused.status == 1);
        CHECK(refused.out.empty());
        CHECK(mentions(refused.err, "wall.json: No roll gets past the snakes on 41-42"));
        CHECK(mentions(refused.err, "--dice 2d6"));
    }
}

TEST_CASE("what a board's file has besides is told on standard error, and the board opens") {
    const TempDir folder;
    const std::string file = folder.write("b.json", R"({"size": 9, "2": 8, "players": 3})").string();
    for (const std::string command :
         {"board show ", "board check --dice 1d6 ", "analyse snakes --dice 1d6 --board "}) {
        const Outcome outcome = text_program(command + file);
        CHECK(outcome.status == 0);
        CHECK(outcome.err ==
              "Warning: " + file + ", line 1: \"players\" was not understood, and was left out\n");
    }
}

} // namespace
} // namespace pegs::test
