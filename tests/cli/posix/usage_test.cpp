#include "cli/text_program.hpp"
#include "console/mistakes.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

namespace pegs::test {
namespace {

/// The arguments are quoted as for a shell.
Outcome typed_in_shell(const std::string& arguments) {
    return in_shell(TempDir(), "pegs " + arguments);
}

void check_alike(const std::string& command, const std::string& one_way, const std::string& other_way) {
    const Outcome outcome = typed_in_shell(command + ' ' + one_way);
    CAPTURE(command, one_way, outcome.err);
    CHECK(outcome.status == 0);
    CHECK(outcome.out == typed_in_shell(command + ' ' + other_way).out);
}

TEST_CASE("a switch's opposite overrides a preset wherever it stands, and the last of the two counts") {
    const std::string command = "--seed 1 --rolls 1+3,3+1 --board quick";
    const std::string play = R"( play snakes <<<$'\n4\n\n4' )";
    REQUIRE(mentions(typed_in_shell(command + play + "--preset tactics").out, "bumped"));
    REQUIRE_FALSE(mentions(typed_in_shell(command + play + "--choose").out, "bumped"));
    for (const std::string off :
         {"--no-bump", "--bump=false", "--bump=OFF", "--bump=0", "--bump=no", "--bump --no-bump"}) {
        check_alike(command, play + off + " --preset tactics", play + "--choose");
        check_alike(command, off + play + "--preset tactics", play + "--choose");
    }
    for (const char* on : {"--bump=true", "--no-bump --bump", "--no-bump=false", "--bump --bump"}) {
        check_alike(command, "--no-bump" + play + "--choose " + on, play + "--preset tactics");
    }
}

TEST_CASE("switches that are not rules have opposites too") {
    check_alike("play snakes --seed 1", "--auto --no-auto", "");
    check_alike("board show quick", "--json=false", "");
}

TEST_CASE("help is a command") {
    for (const std::string command : {"", "play", "Analyze", "board", "board print"}) {
        check_alike("", "help " + command, command + " --help");
    }
    check_alike("play", "help", "-h");
    check_alike("board", "help show", "show --help");
    CHECK(mentions(typed_in_shell("help board print").out,
                   "Usage: pegs-and-ladders-cli board print BOARD --output FILE"));
    CHECK(mentions(typed_in_shell("replay help").err, "help: there is no such file"));
}

TEST_CASE("values may be written as people write them") {
    const std::string play = "play snakes --auto --seed 1";
    for (const char* dice : {"--dice d6", "--dice D6", "--dice ' 1 d 6'"}) {
        check_alike(play, dice, "--dice 1d6");
    }
    for (const std::string rolls : {"'6+6, 5+3'", "'6 + 6 , 5 + 3'", "'6+6  5+3'", "'6+6; 5+3 '"}) {
        check_alike(play, "--rolls " + rolls, "--rolls 6+6,5+3");
    }
    for (const std::string open : {"'1, 2, 5'", "'5 2 1'"}) {
        check_alike("analyse elimination", "--open " + open, "--open 1,2,5");
    }
    check_alike(play, "--players ' 3' --finish 'Pass ' --preset ' quick'", "--players 3 --preset quick");
}

TEST_CASE("a slip is told in our own words, with what may have been meant") {
    const auto [arguments, said] = GENERATE(table<std::string, std::string>({
        {"play snakes --sead 3", "There is no flag '--sead'. Did you mean --seed? Try --help for more."},
        {"play snakes -seed 3", "There is no flag '-seed'. Did you mean --seed? Try --help for more."},
        {"play snakes --third=void",
         "There is no flag '--third'. Did you mean --third-roll? Try --help for more."},
        {"play snakes --nobump", "There is no flag '--nobump'. Did you mean --no-bump? Try --help for more."},
        {"play snakes --colour", "There is no flag '--colour'. Try --help for more."},
        {"play snakes --record a --games 3",
         "--games can only come after one of these commands: simulate. Try --help for more."},
        {"plya snakes", "There is no command 'plya'. Did you mean play? Try --help for more."},
        {"version", "There is no command 'version'. Did you mean --version? Try --help for more."},
        {"help board dance", "There is no command 'dance'. Give one of these: show, check, generate, print. "
                             "Try --help for more."},
        {"board", "Give a command: show, check, generate, print. Try --help for more."},
        {"play snakes $'two\\nlines'", "'two lines' is one word too many. Try --help for more."},
        {"play snakes auto", "'auto' is one word too many. Did you mean --auto? Try --help for more."},
        {"play snakes --bump off",
         "'off' is one word too many. A switch stands alone, like --bump or --no-bump. Try --help for more."},
        {"analyse elimination --open 1, 2",
         "'2' is one word too many. Put the whole value of --open in quotes. Try --help for more."},
        {"play snakes --bump=maybe", "--bump 'maybe': Give true or false, or just --bump or --no-bump."},
        {"play elimination --no-bump", "--bump: This flag is only for Snakes and Ladders."},
        {"play snakes --record", "--record: Give the path of the file to save the game in."},
        {"play snakes --players '1 0'", "--players '1 0': Give a whole number from 1 to 100."},
        {"play snakes --dice d", "--dice 'd': Give 1 to 3 dice of 2 to 20 sides, like 2d6."},
    }));
    const Outcome refused = typed_in_shell(arguments);
    CHECK(refused.status == 2);
    CHECK(refused.out.empty());
    CHECK(refused.err == "pegs-and-ladders-cli: " + said + '\n');
}

TEST_CASE("a library's error is put in our own words") {
    CHECK(text_program("play snakes --no-bump=99999999999999999999999").status == 2);
    CHECK(sentence_for(std::bad_alloc()) == "There is not enough memory for this.");
    CHECK(sentence_for(
              std::filesystem::filesystem_error("stat", make_error_code(std::errc::permission_denied))) ==
          "The system refused a request: Permission denied.");
    CHECK(sentence_for(std::out_of_range("map::at")).starts_with("The program has a fault."));
    CHECK(sentence_for(FileError("b.json: there is no such file.")) == "b.json: there is no such file.");
}

TEST_CASE("JSON that has the seed has it as text too") {
    const std::string game = GENERATE("snakes", "elimination");
    const auto object = nlohmann::json::parse(
        text_program("simulate " + game + " --games 9 --json --seed 18446744073709551615").out);
    CHECK(object.at("seed") == 18446744073709551615U);
    CHECK(object.at("seed_text") == "18446744073709551615");
}

TEST_CASE("an ignored SIGINT stays ignored") {
    Child child(
        {{"sh", "-c", R"(trap '' INT; exec "$0" simulate snakes --games 1000000)", PEGS_TEXT_PROGRAM}});
    REQUIRE(child.wait_for_error("Seed"));
    child.send_signal(SIGINT);
    const Outcome outcome = child.finish();
    CHECK(outcome.status == 0);
    CHECK(mentions(outcome.out, "1000000 simulated games"));
}

TEST_CASE("completion offers what suits the game and the command") {
    const auto [words, offered] = GENERATE(table<std::string, std::string>({
        {"''", "play replay analyse simulate history link worksheet board puzzle help"},
        {"help board ''", "show check generate print"},
        {"play --auto ''", "snakes elimination"},
        {"play snakes --preset ''", "classic chutes six-to-start quick tactics"},
        {"analyze Elimination --preset=b", "classic shut-the-box big-box pub"},
        {"board generate --preset ''", "classic chutes six-to-start quick tactics"},
        {"--preset ''", "classic chutes six-to-start quick tactics shut-the-box big-box pub"},
        {"play snakes --finish e", "bounce exact pass"},
        {"play snakes --bump=", "true false"},
        {"board show ''", "classic chutes quick medium <file>"},
        {"play --data-dir ''", "<folder>"},
        {"play --seed ''", ""},
    }));
    CAPTURE(words);
    CHECK(typed_in_shell("--complete " + words + " | xargs").out == offered + '\n');
}

TEST_CASE("completion offers a game its own flags") {
    const std::string flags = text_program("--complete play snakes --").out;
    CHECK(mentions(flags, "\n--bump\n--no-bump\n"));
    CHECK_FALSE(mentions(flags, "--holes"));
}

} // namespace
} // namespace pegs::test
