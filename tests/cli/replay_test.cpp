#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "text_program.hpp"

namespace pegs::test {
namespace {

TEST_CASE("replay prints what play printed, and recording changes nothing") {
    const std::string game =
        GENERATE("snakes --seed 1", "snakes --seed 18446744073709551615 --players 5 --bump",
                 "snakes --seed 2 --choose --rolls 6+6,1+2", "elimination --seed 3",
                 "elimination --seed 4 --players 3 --rounds 2 --one-die total");
    const TempDir folder;
    const std::string file = (folder.path() / "game.json").string();
    const Outcome played = text_program("play " + game + " --auto --record " + file);
    const Outcome replayed = text_program("replay " + file);
    CHECK(played.status == 0);
    CHECK(replayed.status == 0);
    CHECK(replayed.out == played.out);
    CHECK(replayed.err.empty());
    CHECK(played.out == text_program("play " + game + " --auto").out);
}

TEST_CASE("Every recorded game still gives its transcript") {
    int games = 0;
    for (const auto& entry : std::filesystem::directory_iterator(PEGS_SAMPLES "/save/samples")) {
        const auto transcript =
            std::filesystem::path(PEGS_TRANSCRIPTS) / (entry.path().stem().string() + ".txt");
        const Outcome replayed = run({.arguments = {PEGS_TEXT_PROGRAM, "replay", entry.path().string()}});
        INFO(entry.path());
        CHECK(replayed.status == 0);
        CHECK(replayed.out == read_file(transcript, store::largest_save_file));
        ++games;
    }
    CHECK(games >= 4);
}

TEST_CASE("A game that its players leave is recorded as far as it went") {
    const std::string ending = GENERATE("", "q\n");
    const TempDir folder;
    const std::string file = (folder.path() / "game.json").string();
    const Outcome played = text_program("play elimination --rolls 6+6 --record " + file, "2 4\n" + ending);
    const Outcome replayed = text_program("replay " + file);
    CHECK(replayed.status == 0);
    CHECK(replayed.out == played.out);
    CHECK(replayed.out.ends_with("Pegged 4, 6 to go\n"));
    CHECK(replayed.err == "The game was saved before its end.\n");
}

#ifndef _WIN32
TEST_CASE("A recorded game that is killed keeps every move that it showed") {
    const TempDir folder;
    const std::string file = (folder.path() / "game.json").string();
    Child child({.arguments = {PEGS_TEXT_PROGRAM, "play", "snakes", "--seed", "1", "--players", "20",
                               "--record", file},
                 .input = std::string(1000, '\n')});
    std::string shown;
    while (!mentions(shown, "Player 3 rolled")) {
        shown += child.read_line().value() + '\n';
    }
    child.send_signal(SIGKILL);
    shown += child.finish().out;
    CHECK(text_program("replay " + file).out.starts_with(shown));
}
#endif

TEST_CASE("A file that cannot be recorded to is refused before play starts") {
    const std::string how = GENERATE("", " --auto");
    const TempDir folder;
    for (const auto& file : {folder.path(), folder.path() / "missing" / "game.json"}) {
        const Outcome outcome = text_program("play snakes --seed 1 --record " + file.string() + how, "\n");
        CHECK(outcome.status == 1);
        CHECK(outcome.out.empty());
        CHECK(mentions(outcome.err, file.string() + ": "));
    }
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("replay prints nothing of a game that it refuses") {
    const TempDir folder;
    for (const auto& file :
         {folder.write("cut.json", R"({"format": 1, "ga)"), folder.write("newer.json", R"({"format": 4})"),
          folder.path() / "missing.json"}) {
        const Outcome outcome = text_program("replay " + file.string());
        CHECK(outcome.status == 1);
        CHECK(outcome.out.empty());
        CHECK(mentions(outcome.err, file.string()));
    }
}

TEST_CASE("replay and --record each need a file") {
    CHECK(text_program("replay").status == 2);
    CHECK(text_program("play snakes --auto --record").status == 2);
}

TEST_CASE("A file from a newer version is not recorded over") {
    const std::string command = GENERATE("play snakes --auto --record ", "play elimination --record ");
    const TempDir folder;
    const std::string newer = R"({"format":4})";
    const Outcome played = text_program(command + folder.write("game.json", newer).string());
    CHECK(played.status == 1);
    CHECK(played.out.empty());
    CHECK(mentions(played.err, "newer version"));
    CHECK(folder.read("game.json") == newer);
}

TEST_CASE("Thousands of piped moves are recorded, and print as they do unrecorded") {
    const TempDir folder;
    const std::string board = folder.write("long.txt", "Size: 10000\n4 14\n").string();
    const std::string file = (folder.path() / "game.json").string();
    const std::string game = "play snakes --seed 1 --dice 1d2 --board " + board;
    const std::string typed =
        std::string(1000, '\n') + std::string(40'000, 'x') + std::string(2000, '\n') + "r";
    const Outcome played = text_program(game + " --record " + file, typed);
    CHECK(played.status == 0);
    CHECK(store::read_save(to_path(file), both_games()).match.moves().size() == 3000);
    CHECK(played.out == text_program(game, typed).out);
    CHECK(played.out == text_program("replay " + file).out);
}

#ifndef _WIN32
TEST_CASE("A recorded game is saved and shown before it waits, even for the rest of a line") {
    const TempDir folder;
    const std::string keyboard = folder.path() / "keyboard";
    const std::string file = folder.path() / "game.json";
    REQUIRE(run({{"mkfifo", keyboard}}).status == 0);
    Child game({{"sh", "-c", R"(exec "$0" play elimination --rolls 3+4 --record "$2" <>"$1")",
                 PEGS_TEXT_PROGRAM, keyboard, file}});
    game.read_line();
    game.read_line();
    REQUIRE(game.read_line() == "Rolled 7 (3+4)");
    folder.write("keyboard", "3\noops\nqu");
    REQUIRE(game.read_line() == "Pegged 3, 4 to go");
    CHECK(text_program("replay " + file).out.ends_with("Pegged 3, 4 to go\n"));
    folder.write("keyboard", "it\n");
    CHECK(game.finish().status == 0);
}
#endif

} // namespace
} // namespace pegs::test
