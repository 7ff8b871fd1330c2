#include "cli/window_flags.hpp"

#include "support/catch.hpp"

#include <iostream>
#include <sstream>

namespace pegs::cli {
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
    auto result = parse_window_flags(static_cast<int>(argv.size()), argv.data());
    std::cerr.rdbuf(errors);
    return {std::move(result), said.str()};
}

TEST_CASE("with no flags the window opens its menu") {
    const auto flags = std::get<WindowFlags>(parse_window({}).result);
    CHECK_FALSE((flags.game || flags.players || flags.speed || flags.fullscreen || flags.trace));
    CHECK(flags.width == 1280);
    CHECK(flags.height == 720);
    CHECK(flags.cup.script.empty());
}

TEST_CASE("the window takes its flags on either side of the game, in any letter case") {
    const auto flags = std::get<WindowFlags>(
        parse_window({"--trace", "--players", "8", "SNAKES", "--size=800X600", "--speed", "Instant", "--seed",
                      "7", "--fullscreen", "--rolls", "6+6,5+3"})
            .result);
    CHECK(flags.game == WindowFlags::Game::snakes);
    CHECK(flags.players == 8);
    CHECK(flags.cup == DiceCup{7, {{6, 6}, {5, 3}}});
    CHECK(flags.width == 800);
    CHECK(flags.height == 600);
    CHECK(flags.speed == Speed::instant);
    CHECK((flags.fullscreen && flags.trace));
    CHECK(std::get<WindowFlags>(parse_window({"--trace", "elimination"}).result).game ==
          WindowFlags::Game::elimination);
}

TEST_CASE("the window says what a bad flag accepts") {
    const auto refused = [](const std::vector<std::string>& arguments, const std::string& accepts) {
        const Parsed parsed = parse_window(arguments);
        CAPTURE(arguments, parsed.said);
        CHECK(std::get<int>(parsed.result) == 2);
        CHECK(parsed.said.find(arguments[0]) != std::string::npos);
        CHECK(parsed.said.find(accepts) != std::string::npos);
    };
    for (const char* size :
         {"799x600", "800x599", "8193x600", "800x8193", "900", "900x", "900x900x900", ""}) {
        refused({"--size", size}, "from 800x600 to 8192x8192");
    }
    refused({"--players", "9"}, "from 1 to 8");
    refused({"--players", "2", "elimination"}, "1 player");
    refused({"--speed", "warp"}, "slow, normal, fast, instant");
    refused({"chess"}, "snakes, elimination");
    refused({"--auto"}, "--help");
}

} // namespace
} // namespace pegs::cli
