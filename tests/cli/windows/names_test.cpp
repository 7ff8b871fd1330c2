#include "cli/text_program.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

TEST_CASE("Folders, files and arguments may have any letters, and what is printed is UTF-8") {
    const TempDir folder;
    const std::string board =
        folder.write("é 測試/Пруд 🎲.txt", "name: Été 測試\nsquares: 30\n3 22\n27 1\n").string();
    const std::string record = (folder.path() / "é 測試/partie é.json").string();
    const Outcome played = run({{PEGS_TEXT_PROGRAM, "play", "snakes", "--auto", "--seed", "7", "--board",
                                 board, "--record", record}});
    CHECK(played.status == 0);
    CHECK(mentions(run({{PEGS_TEXT_PROGRAM, "board", "check", board}}).out, "Été 測試"));
    CHECK(run({{PEGS_TEXT_PROGRAM, "replay", record}}).out == played.out);
    CHECK(mentions(run({{PEGS_TEXT_PROGRAM, "é \"測試\"\\"}}).err, "'é \"測試\"\\'"));
}

TEST_CASE("Saved boards are found in the user's application data") {
    const TempDir folder;
    folder.write("pegs-and-ladders/boards/pond.json",
                 R"({"name": "Pond", "squares": 30, "ladders": [[4, 14]]})");
    const Outcome shown = run({.arguments = {PEGS_TEXT_PROGRAM, "board", "check", "Pond"},
                               .environment = {{"APPDATA", folder.path().string()}}});
    CHECK(shown.status == 0);
    CHECK(mentions(shown.out, "Pond"));
}

TEST_CASE("No command writes over a file that it is to read, in whatever case it is spelt") {
    const TempDir folder;
    const std::string board = folder.write("b.svg", "3 22\n").string();
    const Outcome outcome =
        run({{PEGS_TEXT_PROGRAM, "board", "print", board, "--output", (folder.path() / "B.SVG").string()}});
    CHECK(outcome.status == 1);
    CHECK(folder.read("b.svg") == "3 22\n");
}

} // namespace
} // namespace pegs::test
