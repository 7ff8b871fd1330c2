#include "base/files.hpp"
#include "platform/running_game.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace pegs::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* installer = PEGS_PACKAGES "/pegs-and-ladders-" PEGS_VERSION "-setup.exe";
constexpr const char* portable = PEGS_PACKAGES "/pegs-and-ladders-" PEGS_VERSION "-windows.zip";
constexpr const char* uninstall_key =
    R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\pegs-and-ladders)";

std::string output_of(const Command& command) {
    const Outcome outcome = run(command);
    INFO(command.arguments.back() << ": " << outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

/// A new Windows under Wine, whose one user has a name of many scripts.
class Computer {
public:
    Computer() {
        fs::create_directories(documents());
        wine({"wineboot", "--init"});
    }

    fs::path user() const { return home_.path() / "wine/drive_c/users/Zoé 測試"; }
    fs::path data() const { return user() / "AppData/Roaming/pegs-and-ladders"; }
    fs::path documents() const { return home_.path() / "Documents"; }

    RunningGame::Variables variables() const {
        return {{"HOME", home_.path()}, {"XDG_CONFIG_HOME", home_.path()},
                {"USER", "Zoé 測試"},   {"WINEPREFIX", home_.path() / "wine"},
                {"WINEDEBUG", "-all"},  {"WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe="},
                {"LC_ALL", "C.UTF-8"},  {"SDL_RENDER_DRIVER", ""}};
    }

    Command here(Command command) const {
        for (const auto& [name, value] : variables()) {
            command.environment[name] = value;
        }
        return command;
    }

    /// Runs a program that needs no mouse, and waits for all that it started.
    Outcome wine(Arguments arguments) const {
        const Desktop desktop({});
        arguments.insert(arguments.begin(), "wine");
        Outcome outcome = run(here(desktop.command(std::move(arguments))));
        rest();
        return outcome;
    }

    /// Wine's services keep to the display that they started on, so they must end before the next is used.
    void rest() const { run(here({{"wineserver", "--wait"}})); }

    /// Unpacks the portable zip, and gives the folder of its programs.
    fs::path unzip() const {
        const fs::path folder = user() / "é 測試";
        fs::create_directories(folder);
        output_of({{"cmake", "-E", "chdir", folder, "cmake", "-E", "tar", "xf", portable}});
        return folder / "pegs-and-ladders-" PEGS_VERSION;
    }

    RunningGame start(const fs::path& folder, Arguments flags, Size screen = {1280, 720}) const {
        rest();
        flags.insert(flags.begin(), {folder / "pegs-and-ladders.exe", "--speed", "instant"});
        return {{.size = screen}, std::move(flags), "wine", variables()};
    }

private:
    TempDir home_;
};

long games_in_history(const Computer& computer) {
    return std::ranges::count_if(ordinary_files_in(computer.data() / "history"),
                                 [](const fs::path& file) { return file.filename() != "index.json"; });
}

void win_both_games(const Computer& computer, const fs::path& folder) {
    {
        RunningGame game = computer.start(folder, {"--rolls", "5+3,1+2,6+6,6+6,4+4,5+5,4+5"});
        game.click("play-snakes");
        for (int roll = 0; roll < 7; ++roll) {
            game.click("roll");
        }
        CHECK(game.state("winners") == "[0]");
        game.click("menu");
        CHECK(game.leave_by("quit").status == 0);
    }
    RunningGame game = computer.start(folder, {"--rolls", "6+6,6+6,6+6,6+6,3+4"});
    game.click("play-elimination");
    for (const auto& [one, other] : {std::pair{10, 2}, {9, 3}, {8, 4}, {7, 5}, {6, 1}}) {
        game.click("roll");
        game.click("hole-" + std::to_string(one));
        game.click("hole-" + std::to_string(other));
    }
    CHECK(game.state("status") == "\"won\"");
}

void kill_and_resume(const Computer& computer, const fs::path& folder) {
    std::string squares;
    {
        RunningGame game = computer.start(folder, {"snakes", "--seed", "7"});
        game.click("roll");
        game.click("roll");
        squares = game.state("squares");
        game.stop(SIGKILL);
    }
    RunningGame game = computer.start(folder, {});
    game.click("continue-snakes");
    CHECK(game.state("squares") == squares);
}

void print_a_board(const Computer& computer, const fs::path& folder) {
    RunningGame game = computer.start(folder, {});
    game.click("workshop");
    game.click("print");
    game.click("print-save");
    const fs::path sheet = computer.documents() / "My board.pdf";
    CHECK_THAT(output_of({{"pdftotext", sheet, "-"}}), containing("Cut out a token for each player."));
    CHECK_THAT(output_of({{"pdffonts", sheet}}), containing("Comfortaa"));
}

TEST_CASE("The game is installed, played, killed, resumed, printed from and removed, and the saves stay") {
    const Computer computer;
    const fs::path folder = computer.user() / "AppData/Local/Programs/pegs-and-ladders";
    const fs::path entry =
        computer.user() / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Pegs & Ladders.lnk";
    REQUIRE(computer.wine({installer, "/S"}).status == 0);
    CHECK(is_there(entry));
    CHECK_THAT(computer.wine({"reg", "query", uninstall_key}).out, containing(PEGS_VERSION));

    win_both_games(computer, folder);
    kill_and_resume(computer, folder);
    print_a_board(computer, folder);
    computer.rest();

    {
        const Desktop desktop({});
        Child busy(computer.here(desktop.command({"wine", folder / "pegs-and-ladders-cli.exe", "simulate",
                                                  "snakes", "--games", "1000000000000", "--threads", "1"})));
        REQUIRE(busy.wait_for_error("Seed"));
        CHECK(run(computer.here(desktop.command({"wine", installer, "/S"}))).status == 2);
        CHECK(run(computer.here(desktop.command({"wine", folder / "uninstall.exe", "/S", R"(_?=C:\users\Zoé)",
                                                 R"(測試\AppData\Local\Programs\pegs-and-ladders)"})))
                  .status == 2);
        CHECK(is_there(folder / "pegs-and-ladders.exe"));
        busy.send_signal(SIGKILL);
    }
    computer.rest();

    write_file(folder / "my notes.txt", "");
    REQUIRE(computer.wine({folder / "uninstall.exe", "/S"}).status == 0);
    CHECK(std::distance(fs::directory_iterator(folder), {}) == 1);
    CHECK_FALSE(is_there(entry));
    CHECK(computer.wine({"reg", "query", uninstall_key}).status != 0);
    CHECK(games_in_history(computer) == 2);
    CHECK(is_there(computer.data() / "saves/snakes.json"));
}

TEST_CASE("The portable game is whole and small, and is marked as a Windows program") {
    const Computer computer;
    const fs::path folder = computer.unzip();
    std::uintmax_t bytes = 0;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder)) {
        bytes += file.is_regular_file() ? file.file_size() : 0;
    }
    CHECK(bytes <= 20'000'000);
    for (const char* file : {"share/pegs-and-ladders/fonts/Comfortaa-Bold.ttf",
                             "share/locale/ru/LC_MESSAGES/pegs-and-ladders.mo", "manual/licences/cairo.txt",
                             "manual/licences/inter.txt", "manual/README.md"}) {
        CHECK(is_there(folder / file));
    }
    for (const auto& [name, kind] : {std::pair{"pegs-and-ladders.exe", "(Windows GUI)"},
                                     {"pegs-and-ladders-cli.exe", "(Windows CUI)"}}) {
        CHECK_THAT(output_of({{"x86_64-w64-mingw32-objdump", "-p", folder / name}}), containing(kind));
        CHECK_THAT(output_of({{"wrestool", "--list", folder / name}}),
                   containing("type=group_icon") && containing("type=version"));
    }
    CHECK_THAT(output_of({{"wrestool", "--extract", "--raw", "--type=24", installer}}),
               containing("asInvoker"));

    CHECK(computer.wine({folder / "pegs-and-ladders.exe", "--version"}).out ==
          "pegs-and-ladders " PEGS_VERSION "\n");
}

TEST_CASE("The text program prints what it does on Linux, byte for byte") {
    const Computer computer;
    const fs::path program = computer.unzip() / "pegs-and-ladders-cli.exe";
    for (const char* line :
         {"play snakes --auto --seed 7", "play snakes --auto --seed 8 --preset tactics --players 3",
          "play elimination --auto --seed 9 --preset pub", "puzzle --level hard --date 2027-03-14",
          "analyse snakes", "analyse elimination --csv", "simulate snakes --seed 3 --games 20000",
          "board generate --seed 5", "link snakes --board chutes --seed 1"}) {
        CAPTURE(line);
        std::istringstream words(line);
        Arguments arguments{PEGS_TEXT_PROGRAM};
        std::copy(std::istream_iterator<std::string>(words), {}, std::back_inserter(arguments));
        const std::string on_linux = output_of({arguments});
        arguments.front() = program;
        arguments.insert(arguments.begin(), "wine");
        CHECK(output_of(computer.here(without_display(arguments))) == on_linux);
    }
    computer.rest();
}

TEST_CASE("Two copies play the same game at once, and both games reach the history") {
    const Computer computer;
    const fs::path folder = computer.unzip();
    RunningGame first =
        computer.start(folder, {"snakes", "--players", "1", "--board", "quick", "--seed", "1"}, {1920, 1080});
    first.resize(640, 360);
    // It opens in the middle of the screen, clear of the first.
    Child second(computer.here(first.desktop().command(
        {"wine", folder / "pegs-and-ladders.exe", "snakes", "--players", "1", "--board", "quick", "--seed",
         "2", "--size", "640x360", "--speed", "instant", "--trace"})));
    bool second_won = false;
    const auto follow_second = [&] {
        for (nlohmann::json line; line["event"] != "idle";) {
            line = nlohmann::json::parse(second.read_line().value());
            second_won = second_won || !line["winners"].empty();
        }
    };
    follow_second();
    const Point roll = first.box("roll").centre() + Point{640, 360};
    while (!second_won || first.state("winners") == "[]") {
        if (!second_won) {
            first.desktop().xdotool({"mousemove", std::to_string(std::lround(roll.x)),
                                     std::to_string(std::lround(roll.y)), "click", "1"});
            follow_second();
        }
        if (first.state("winners") == "[]") {
            first.click("roll");
        }
    }
    CHECK(games_in_history(computer) == 2);
    CHECK(ordinary_files_in(computer.data() / "saves").empty());
}

TEST_CASE("On a small screen, the first window leaves room for its frame") {
    const Computer computer;
    const RunningGame game = computer.start(computer.unzip(), {}, {1280, 720});
    const std::string place = game.desktop().output_of(
        {"xdotool", "search", "--name", "^Pegs & Ladders$", "getwindowgeometry", "--shell"});
    CHECK(std::stoi(place.substr(place.find("HEIGHT=") + 7)) < 700);
}

TEST_CASE("On a screen scaled to 200%, the window has all the pixels, and clicks land") {
    const Computer computer;
    const fs::path folder = computer.unzip();
    constexpr Size pixels{2560, 1440};
    const Screenshot sharp = computer.start(folder, {"--size", "2560x1440"}, pixels).screenshot();
    computer.rest();
    computer.wine({"reg", "add", R"(HKCU\Control Panel\Desktop)", "/v", "LogPixels", "/t", "REG_DWORD", "/d",
                   "192", "/f"});
    RunningGame game = computer.start(folder, {"--size", "1280x720"}, pixels);
    REQUIRE(game.box("play-elimination").right() < 1280);
    CHECK(game.screenshot().share_unlike(sharp) <= 0.002);
    game.click((game.box("play-elimination").corner() + Point{8, 8}) * 2);
    CHECK(game.screen() == "elimination");
}

} // namespace
} // namespace pegs::test
