#include "platform/running_game.hpp"

#include "base/files.hpp"
#include "base/fonts.hpp"
#include "support/catch.hpp"
#include "ui/theme.hpp"

#include <thread>

using namespace pegs;
using namespace pegs::test;

namespace {

namespace fs = std::filesystem;

constexpr Colour yellow_peg{0xF8CB35};
constexpr Colour green_peg{0x0C8F62};
constexpr Colour bare_screen{0x000000};
constexpr const char* winning_pegs = "6+6,6+6,6+6,6+6,3+4";

bool shows(const RunningGame& game, const std::string& control, Colour colour) {
    return game.screenshot().share(game.box(control), colour) > 0.1;
}

void check_refusal(const Outcome& outcome, const std::string& cause) {
    INFO(outcome.err);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK(outcome.err.find(cause) != std::string::npos);
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

/// The program and its assets, copied to another folder as an installation would be.
struct MovedCopy {
    TempDir folder;
    fs::path program = folder.path() / "bin/pegs-and-ladders";
    fs::path assets = folder.path() / "share/pegs-and-ladders";

    MovedCopy() {
        fs::create_directories(program.parent_path());
        fs::create_directories(assets);
        fs::copy(PEGS_PROGRAM, program);
        fs::copy(PEGS_ASSETS, assets, fs::copy_options::recursive);
    }
};

} // namespace

TEST_CASE("Snakes and Ladders is won by mouse, from the menu") {
    RunningGame game({"--speed", "instant", "--rolls", "5+3,1+2,6+6,6+6,4+4,5+5,4+5"});
    REQUIRE(game.screen() == "menu");
    CHECK(shows(game, "play-snakes", theme::red));
    game.click("play-snakes");
    game.click("roll");
    game.click("roll");
    CHECK(game.state("squares") == "[31,14]");

    for (int roll = 0; roll < 5; ++roll) {
        CHECK(game.state("winners") == "[]");
        game.click("roll");
    }
    CHECK(game.state("squares") == "[100,14]");
    CHECK(game.state("winners") == "[0]");

    game.click("menu");
    const Outcome outcome = game.leave_by("quit");
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
}

TEST_CASE("Elimination is won by mouse, its pegs yellow and then green") {
    RunningGame game({"--speed", "instant", "--rolls", winning_pegs});
    game.click("play-elimination");
    game.click("roll");
    CHECK_FALSE(shows(game, "hole-2", yellow_peg));
    game.click("hole-2");
    CHECK(shows(game, "hole-2", yellow_peg));
    CHECK_FALSE(shows(game, "hole-2", green_peg));

    game.click("hole-2");
    game.click(game.box("hole-3").corner() + Point{3, 3});
    CHECK(game.ignored() == Arguments{"pegged", "outside"});

    for (const char* control : {"hole-10", "roll", "hole-3"}) {
        game.click(control);
    }
    CHECK(shows(game, "hole-2", green_peg));
    CHECK(shows(game, "hole-3", yellow_peg));

    for (const char* control :
         {"hole-9", "roll", "hole-4", "hole-8", "roll", "hole-5", "hole-7", "roll", "hole-1", "hole-6"}) {
        game.click(control);
    }
    CHECK(game.state("status") == R"("won")");
}

TEST_CASE("The keyboard alone is enough") {
    RunningGame game({"--speed", "instant", "--rolls", winning_pegs});
    game.press({"F1"});
    CHECK(game.screen() == "help");
    game.press({"Escape", "Tab"});
    CHECK(game.screenshot().share(game.box("play-snakes").inset(-8), theme::focus) > 0.03);
    game.press({"Right", "Right", "Return"});
    REQUIRE(game.screen() == "elimination");
    game.press(
        {"space", "2", "0", "space", "KP_3", "9", "space", "4", "8", "space", "5", "7", "space", "1", "6"});
    CHECK(game.state("status") == R"("won")");
    game.press({"Escape"});
    CHECK(game.screen() == "menu");
}

TEST_CASE("A move plays out in real time, and leaves nothing stale on screen") {
    RunningGame game({"snakes", "--speed", "fast", "--rolls", "5+3"});
    const Screenshot before = game.screenshot();
    game.press({"space"});
    CHECK(game.state("squares") == "[31,1]");
    // The characters stop stirring in the end.
    Screenshot after = game.screenshot();
    for (int alike = 0, tries = 0; alike < 8 && tries < 200; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        Screenshot next = game.screenshot();
        alike = next == after ? alike + 1 : 0;
        after = std::move(next);
    }
    CHECK_FALSE(after == before);

    game.resize(900, 700);
    game.resize(1280, 720);
    CHECK((game.screenshot() == after));
}

TEST_CASE("A resized window is laid out and painted afresh") {
    RunningGame game({"elimination", "--speed", "instant", "--rolls", "6+6", "--size", "800x600"});
    const Rect far_corner{1000, 620, 200, 90};
    const double small = game.box("hole-10").w;
    CHECK(game.box("hole-10").right() < 800);
    CHECK(game.screenshot().share(far_corner, bare_screen) == 1);

    game.resize(1280, 720);
    CHECK(game.box("hole-10").w > small);
    CHECK(game.screenshot().share(far_corner, bare_screen) < 0.1);
    game.click("roll");
    game.click("hole-10");
    CHECK(shows(game, "hole-10", yellow_peg));
}

TEST_CASE("Fullscreen fills the screen with no window manager, and F11 leaves it") {
    RunningGame game({"--fullscreen", "--size", "800x600"});
    CHECK(game.screenshot().share(Desktop::screen, bare_screen) < 0.1);
    game.press({"F11", "F9"});
    CHECK(game.box("play-elimination").right() < 800);
    game.press({"F11", "F9"});
    CHECK(game.box("play-elimination").right() > 800);
    CHECK(game.screenshot().share(Desktop::screen, bare_screen) < 0.1);
}

TEST_CASE("A moved copy runs through a link, and a signal ends it cleanly") {
    const MovedCopy copy;
    const TempDir elsewhere;
    fs::create_symlink(copy.program, elsewhere.path() / "game");
    RunningGame game({}, elsewhere.path() / "game");
    CHECK(shows(game, "play-snakes", theme::red));
    const Outcome outcome = game.stop(SIGTERM);
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
}

TEST_CASE("With no display the program says so") {
    check_refusal(run(without_display({PEGS_PROGRAM})), "cannot open a display");
}

TEST_CASE("A font beside the program is used in place of the system's") {
    const MovedCopy copy;
    const fs::path font = copy.assets / "fonts" / to_path(own_fonts()[0].file).filename();
    fs::create_directory(font.parent_path());
    write_file(font, "no font");
    check_refusal(run(without_display({copy.program})), "cannot load the font " + font.string());
}

TEST_CASE("An asset that is missing or broken is named") {
    const MovedCopy copy;
    fs::path fault = copy.assets / "icons/restart.svg";
    SECTION("missing") {
        fs::remove(fault);
    }
    SECTION("cut short") {
        fs::resize_file(fault, fs::file_size(fault) / 2);
    }
    SECTION("empty") {
        fs::resize_file(fault, 0);
    }
    SECTION("with its whole folder gone") {
        fs::remove_all(copy.assets);
        fault = "cannot find the assets";
    }
    check_refusal(run(without_display({copy.program})), fault);
}
