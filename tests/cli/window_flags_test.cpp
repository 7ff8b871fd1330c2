#include "cli/programs.hpp"

#include "base/catalogue.hpp"
#include "base/languages.hpp"
#include "games/all.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/temp_dir.hpp"

#include <iostream>
#include <sstream>

namespace pegs {
namespace {

/// What the parser returned, and what it said on standard error.
struct Parsed {
    std::variant<WindowFlags, int> result;
    std::string said;
};

Parsed parse_window(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "pegs-and-ladders");
    std::vector<char*> argv;
    argv.reserve(arguments.size());
    for (std::string& argument : arguments) {
        argv.push_back(argument.data());
    }
    std::ostringstream said;
    auto* const errors = std::cerr.rdbuf(said.rdbuf());
    auto result = parse_window_flags(all_games(), static_cast<int>(argv.size()), argv.data());
    std::cerr.rdbuf(errors);
    return {std::move(result), said.str()};
}

TEST_CASE("with no flags the window opens its menu") {
    const auto flags = std::get<WindowFlags>(parse_window({}).result);
    CHECK_FALSE((flags.launch.game != nullptr || !flags.launch.setups.empty() || flags.launch.speed ||
                 flags.launch.fullscreen || flags.trace));
    CHECK(flags.width == 1280);
    CHECK(flags.height == 720);
    CHECK(flags.launch.cup.script.empty());
}

TEST_CASE("the window takes its flags on either side of the game, in any letter case") {
    const auto flags = std::get<WindowFlags>(
        parse_window({"--trace", "--players", "8", "SNAKES", "--size=800X600", "--speed", "Instant", "--seed",
                      "7", "--fullscreen", "--rolls", "6+6,5+3"})
            .result);
    CHECK(flags.launch.game == &snakes::info());
    CHECK(flags.launch.setups.at(&snakes::info()) == test::SetupOf<snakes::Game>{.seats = plain_seats(8)});
    CHECK(flags.launch.cup == DiceCup{7, {{6, 6}, {5, 3}}, true});
    CHECK(flags.width == 800);
    CHECK(flags.height == 600);
    CHECK(flags.launch.speed == Speed::instant);
    CHECK((flags.launch.fullscreen && flags.trace));
    CHECK(std::get<WindowFlags>(parse_window({"--trace", "elimination"}).result).launch.game ==
          &elimination::info());
}

TEST_CASE("the window takes a switch's opposite, and values with spaces") {
    const auto flags =
        std::get<WindowFlags>(parse_window({"--no-bump", "snakes", "--preset", "tactics", "--trace",
                                            "--trace=false", "--dice", "d6", "--size", "900 x 700"})
                                  .result);
    CHECK(flags.launch.setups.at(&snakes::info()) ==
          test::SetupOf<snakes::Game>{.rules = {.dice = {1, 6}, .choose = true}});
    CHECK_FALSE(flags.trace);
    CHECK(flags.height == 700);
}

TEST_CASE("the window may be as small as a phone, either way up") {
    for (const char* size : {"360x640", "640x360"}) {
        CHECK(std::get<WindowFlags>(parse_window({"--size", size}).result).sized);
    }
    CHECK_FALSE(std::get<WindowFlags>(parse_window({}).result).sized);
}

TEST_CASE("the window says what a bad flag accepts") {
    const auto refused = [](const std::vector<std::string>& arguments, const std::string& accepts) {
        const Parsed parsed = parse_window(arguments);
        CAPTURE(arguments, parsed.said);
        CHECK(std::get<int>(parsed.result) == 2);
        CHECK(parsed.said.find(arguments[0]) != std::string::npos);
        CHECK(parsed.said.find(accepts) != std::string::npos);
    };
    for (const char* size : {"639x360", "640x359", "359x640", "360x639", "639x639", "8193x600", "800x8193",
                             "900", "900x", "900x900x900", ""}) {
        refused({"--size", size}, "from 640x360 or 360x640 to 8192x8192");
    }
    refused({"--players", "9"}, "from 1 to 8");
    refused({"--bump", "elimination"}, "only for Snakes and Ladders");
    refused({"--speed", "warp"}, "slow, normal, fast, instant");
    refused({"chess"}, "snakes, elimination");
    refused({"--auto"}, "--help");
}

TEST_CASE("with no game named, each rule flag goes to its own game") {
    const auto flags = std::get<WindowFlags>(
        parse_window({"--holes", "9", "--preset", "Big box", "--data-dir", "here"}).result);
    CHECK_FALSE(flags.launch.setups.contains(&snakes::info()));
    CHECK(flags.launch.setups.at(&elimination::info()) ==
          test::SetupOf<elimination::Game>{.rules = {.holes = 9, .one_die = elimination::OneDie::high}});
    CHECK(flags.data_dir == "here");
}

TEST_CASE("a board's warnings are worded in the language that the window comes to speak") {
    const test::TempDir folder;
    const std::string file = folder.write("ours.txt", "Class 4,5\n4 14").string();
    const auto flags = std::get<WindowFlags>(parse_window({"--board", file}).result);
    speak(std::make_shared<const Catalogue>(
        Messages{{"", "Plural-Forms: nplurals=2; plural=n != 1;\n"},
                 {"\"{0}\" was read only as the title", "Nur ein Titel: {0}"}}));
    const std::vector<std::string> warnings = flags.launch.warnings();
    speak(nullptr);
    CHECK(warnings == std::vector<std::string>{"ours.txt, line 1: Nur ein Titel: Class 4,5"});
}

TEST_CASE("the window refuses a trap, and a board too large to draw") {
    const test::TempDir folder;
    const std::string file = folder.write("long.json", R"({"ladders": [[4, 14]], "snakes": []})").string();
    CHECK(parse_window({"--board", file, "--squares", "400"}).said.empty());
    const Parsed large = parse_window({"--board", file, "--squares", "401"});
    CHECK(std::get<int>(large.result) == 1);
    CHECK(large.said.find("up to 400") != std::string::npos);
    const Parsed trap = parse_window({"--board", file, "--finish", "exact"});
    CHECK(std::get<int>(trap.result) == 1);
    CHECK(trap.said.find("Square 99 is a trap") != std::string::npos);
}

} // namespace
} // namespace pegs
