#include "platform/running_game.hpp"

#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <csignal>

using namespace pegs;
using namespace pegs::test;

namespace {

/// X11's numbers for keys, which say where they are and not what they type.
namespace key_place {
const std::string six = "15";
const std::string zero = "19";
const std::string after_zero = "20";
const std::string h = "43";
const std::string before_right_shift = "61";
const std::string num_lock = "77";
const std::string keypad_four = "83";
const std::string shift_and = "50+";
} // namespace key_place

bool stores_fullscreen(const RunningGame& game) {
    const std::string settings = game.desktop().data_home().read("pegs-and-ladders/settings.json");
    return nlohmann::json::parse(settings).at("fullscreen");
}

std::string window_size(const RunningGame& game) {
    const std::string said =
        game.desktop().output_of({"xdotool", "search", "--name", "^Pegs & Ladders$", "getwindowgeometry"});
    const std::size_t start = said.rfind(' ') + 1;
    return said.substr(start, said.find('\n', start) - start);
}

} // namespace

TEST_CASE("A key pegs the hole that it shows, on a real layout") {
    using namespace key_place;
    struct Case {
        std::string layout;
        Arguments keys;
        int hole;
    };
    const Case tried = GENERATE(values<Case>({
        {"us", {shift_and + zero}, 10},
        {"us", {keypad_four, after_zero}, 11},
        {"us", {num_lock + '+' + keypad_four}, 4},
        {"de", {shift_and + zero}, 12},
        {"de", {before_right_shift}, 11},
        {"es", {shift_and + zero}, 12},
        {"fr", {shift_and + zero}, 10},
        {"fr", {six}, 6},
        {"cz", {after_zero}, 12},
    }));
    CAPTURE(tried.layout, tried.keys);
    RunningGame game(Desktop::Kind{.layout = tried.layout},
                     {"elimination", "--holes", "12", "--speed", "instant", "--rolls", "6+6"});
    game.press({"space"});
    game.press(tried.keys);
    const std::vector<int> open = nlohmann::json::parse(game.state("open"));
    CHECK(open.size() == 11);
    CHECK(std::ranges::count(open, tried.hole) == 0);
}

TEST_CASE("H gives a hint under a Russian layout") {
    RunningGame game(Desktop::Kind{.layout = "ru"}, {"elimination", "--speed", "instant", "--rolls", "6+6"});
    game.press({"space"});
    game.desktop().xdotool({"key", key_place::h});
    CHECK_NOTHROW(game.read_until("hint"));
}

TEST_CASE("Full screen follows the window manager, and F11 then does the opposite") {
    RunningGame game(Desktop::Kind{.window_manager = true}, {"--size", "800x600"});
    const auto wait_until_filled = [&](bool filled) {
        while ((game.box("play-elimination").right() > 800) != filled) {
            game.read_until("screen");
        }
        game.press({"F9"});
        CHECK(stores_fullscreen(game) == filled);
    };
    for (const bool filled : {true, false}) {
        game.desktop().output_of({"wmctrl", "-r", "Pegs & Ladders", "-b", "toggle,fullscreen"});
        wait_until_filled(filled);
        for (const bool by_key : {!filled, filled}) {
            game.press({"F11"});
            wait_until_filled(by_key);
        }
    }
}

TEST_CASE("The window opens no larger than its screen, unless a size is asked for") {
    const Desktop::Kind netbook{.size = {1024, 600}};
    CHECK(window_size(RunningGame(netbook, {})) == "1024x600");
    CHECK(window_size(RunningGame(netbook, {"--size", "360x640"})) == "360x640");
}

TEST_CASE("The window remembers the size that the user gave it, and no other") {
    const TempDir data;
    const auto start = [&](const Desktop::Kind& kind, Arguments flags = {}) {
        flags.insert(flags.end(), {"--data-dir", data.path()});
        return RunningGame(kind, flags);
    };
    {
        RunningGame game = start({});
        game.resize(900, 500);
        game.stop(SIGTERM);
    }
    CHECK(window_size(start({})) == "900x500");
    CHECK(window_size(start({.size = {800, 600}})) == "800x500");

    const std::string remembered = data.read("settings.json");
    for (const char* size : {"700x600", "2000x2000"}) {
        start({.window_manager = true}, {"--size", size}).stop(SIGTERM);
    }
    for (const bool managed : {false, true}) {
        start({.window_manager = managed}, {"--fullscreen"}).stop(SIGTERM);
    }
    RunningGame game = start({.window_manager = true});
    game.desktop().output_of({"wmctrl", "-r", "Pegs & Ladders", "-b", "add,maximized_vert,maximized_horz"});
    game.read_until("screen");
    game.press({"F9"});
    game.stop(SIGTERM);
    CHECK(data.read("settings.json") == remembered);
}

TEST_CASE("On Wayland at scale 2, every pixel is drawn and a click lands where it is aimed") {
    constexpr Size pixels{1920, 1440};
    const Screenshot sharp = RunningGame(Desktop::Kind{.size = pixels}, {"--fullscreen"}).screenshot();
    RunningGame game(Desktop::Kind{.size = pixels, .wayland_scale = 2}, {"--fullscreen"});
    REQUIRE(game.box("play-elimination").right() < 960);
    // The compositor shows a frame some time after it is handed over.
    double unlike = 1;
    for (int look = 0; look < 100 && unlike > 0.002; ++look) {
        unlike = game.screenshot().share_unlike(sharp);
    }
    CHECK(unlike <= 0.002);
    game.click((game.box("play-elimination").corner() + Point{8, 8}) * 2);
    CHECK(game.screen() == "elimination");
}
