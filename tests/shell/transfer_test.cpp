#include "player/player.hpp"

#include "base/archive.hpp"
#include "games/snakes/store/saved_boards.hpp"
#include "store/formats.hpp"
#include "store/transfer/transfer.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <map>

namespace pegs::test {
namespace {

namespace fs = std::filesystem;

const Launch at_menu{.cup = {1}, .speed = Speed::instant};
const fs::path sample_export = PEGS_SAMPLES "/samples/export-format-1.zip";

std::map<fs::path, std::string> contents_of(const fs::path& root) {
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(root)] = read_file(entry.path(), store::largest_import);
        }
    }
    return files;
}

std::string finished_game() {
    return store::save_text({played_out<elimination::Game>({}, 1, 3), 1'759'000'000});
}

void import_into(Player& player, const fs::path& archive) {
    player.drop(archive);
    player.settle();
    REQUIRE(player.screen() == "message");
}

fs::path exported_from(Player& player) {
    player.click_each({"settings", "export"});
    player.settle();
    REQUIRE(player.reads("Your data is exported"));
    return ordinary_files_in(player.data() / "exports").at(0);
}

TEST_CASE("An export carries the saves, the boards and the history as the same files") {
    Player home(launch(snakes::info(), {{3, 5}}));
    home.click_each({"roll", "menu"});
    snakes::SavedBoards(home.data()).add({"Garden", 20, 5, {{3, 11}}});
    history_in(home.data() / "history").add({played_out<elimination::Game>({}, 1, 3), 1'759'000'000});

    Player away(at_menu);
    import_into(away, exported_from(home));
    CHECK(away.reads("Finished games: 1. Unfinished games: 1. Boards and other files: 1."));
    for (const char* folder : {"boards", "history"}) {
        CHECK(contents_of(away.data() / folder) == contents_of(home.data() / folder));
    }
    away.click_each({"close", "continue-snakes"});
    CHECK(away.traced("state", "squares") == home.traced("state", "squares"));
}

TEST_CASE("The first format of export opens whole, and a second import adds nothing") {
    Player player(at_menu);
    import_into(player, sample_export);
    CHECK(player.reads("Finished games: 2. Unfinished games: 2. Boards and other files: 2."));
    const auto once = contents_of(player.data());
    import_into(player, sample_export);
    CHECK(player.reads("Everything in that file was here already."));
    CHECK(contents_of(player.data()) == once);
}

TEST_CASE("An import brings the people who are not known here under any of their names") {
    const auto seat = [](Player& player, const Seats& seats) {
        Setup setup = player.settings().chosen(snakes::info());
        setup.seats = seats;
        player.settings().choose(setup);
        player.settings().remember_seated();
    };
    Player other(at_menu);
    seat(other, {{"Mia", 3, Brain::human, {.count_yourself = true}}, {"Tom", 1}, {"Ida", 2}, {"Ben", 4}});
    other.settings().rename("Mia", "Mimi");
    other.settings().rename("Ben", "Benny");
    Player player(at_menu);
    seat(player, {{"Tom", 5}, {"Ida", 6}, {"Ben", 7}});
    player.settings().rename("Ida", "Oma");
    People expected = player.settings().people();
    expected.push_back(other.settings().people().front());

    const fs::path archive = exported_from(other);
    import_into(player, archive);
    CHECK(player.reads("New people: 1."));
    CHECK(player.settings().people() == expected);
    CHECK(Player(at_menu, usual_window, player.data()).settings().people() == expected);
    import_into(player, archive);
    CHECK(player.reads("Everything in that file was here already."));
}

TEST_CASE("An import replaces no game in progress, no board and no setting") {
    Player other(launch(snakes::info(), {{6, 5}}));
    other.click_each({"roll", "menu", "settings", "larger-text", "back"});
    snakes::SavedBoards(other.data()).add({"Garden", 20, 5, {{3, 11}}});

    Player player(launch(snakes::info(), {{1, 1}}));
    player.click("roll");
    snakes::SavedBoards(player.data()).add({"Garden", 30, 5, {{4, 12}}});
    const auto before = contents_of(player.data());
    import_into(player, exported_from(other));
    const auto after = contents_of(player.data());
    CHECK(std::ranges::includes(after, before));
    CHECK(after.contains("boards/garden-2.json"));
    CHECK(player.settings().preferences().text_size == 100);

    player.click_each({"close", "history"});
    player.settle();
    player.click_each({"watch-1", "play-on", "confirm"});
    CHECK(player.traced("state", "squares") == other.traced("state", "squares"));
}

TEST_CASE("An older export brings back no game that has since been finished") {
    Player player(snakes_table({{.board = snakes::quick_board()}}, {}));
    player.click_each({"roll", "menu"});
    const fs::path older = exported_from(player);
    player.click_each({"close", "back", "continue-snakes"});
    while (!player.match<snakes::Game>().game().over()) {
        player.click("roll");
    }
    import_into(player, older);
    CHECK(player.reads("Everything in that file was here already."));
    player.click("close");
    CHECK_FALSE(player.offers("continue-snakes"));
}

TEST_CASE("An imported workshop's board joins the saved ones if the workshop has its own") {
    Player player(at_menu);
    fs::create_directory(player.data() / "saves");
    write_file(player.data() / "saves/workshop.json", "{}");
    import_into(player, sample_export);
    CHECK(read_file(player.data() / "saves/workshop.json", 9) == "{}");
    const std::vector<snakes::ListedBoard> boards = snakes::SavedBoards(player.data()).list();
    CHECK(boards.size() == 2);
    CHECK(std::ranges::all_of(boards, [](const auto& listed) { return listed.board.has_value(); }));
}

TEST_CASE("A faulty import is refused whole, with its cause") {
    const auto [name, bytes, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{"history/b.json", finished_game().substr(0, 200), "history/b.json"},
         {"boards/b.txt", "5 5", "boards/b.txt"},
         {"saves/snakes.json", "{\"format\": 99}", "newer version"},
         {"saves/workshop.json", "[", "saves/workshop.json"},
         {"../boards/b.txt", "3 11", "outside the data folder"},
         {"boards\\..\\..\\b.txt", "3 11", "outside the data folder"},
         {"/boards/b.txt", "3 11", "outside the data folder"}}));
    CAPTURE(name);
    const TempDir files;
    REQUIRE(pack(files.path() / "a.zip", {{"history/a.json", finished_game()}, {name, bytes}}));
    Player player(launch(snakes::info(), {}));
    import_into(player, files.path() / "a.zip");
    CHECK(player.reads("This file cannot be imported"));
    CHECK(player.reads(cause));
    CHECK(contents_of(player.data()).empty());
    player.click("close");
    CHECK(player.screen() == "snakes");
}

TEST_CASE("A name that Windows would take for a drive or a device is imported as a plain file") {
    const TempDir files;
    REQUIRE(pack(files.path() / "a.zip", {{"boards/C:pond.txt", "3 11"}, {"boards/nul.txt", "4 12"}}));
    store::import_data(files.path() / "data", all_games(), files.path() / "a.zip").finish();
    CHECK(files.read("data/boards/C_pond.txt") == "3 11");
    CHECK(files.read("data/boards/_nul.txt") == "4 12");
}

#ifndef _WIN32
TEST_CASE("Documents that are kept away from the home folder are one press away") {
    const TempDir home;
    set_home(home);
    set_variable("XDG_CONFIG_HOME", "");
    home.write(".config/user-dirs.dirs", R"(XDG_DOCUMENTS_DIR="$HOME/Cloud/Papers")");
    home.write("Cloud/Papers/games.zip", "");
    Player player({});
    player.click_each({"settings", "import", "folder-documents"});
    CHECK(player.control("entry-1").label == "games.zip");
}
#endif

TEST_CASE("An archive that is cut short, altered, empty or too large is not unpacked") {
    const TempDir files;
    const std::string whole = read_file(sample_export, store::largest_import);
    std::string altered = whole;
    altered[altered.size() / 3] ^= 1;
    for (const std::string& bytes : {whole.substr(0, whole.size() / 2), altered, std::string()}) {
        CHECK(std::get<BadArchive>(unpack(files.write("a.zip", bytes), store::largest_import)) ==
              BadArchive::damaged);
    }
    REQUIRE(pack(files.path() / "b.zip", {{"a", std::string(600, 'a')}, {"b", std::string(400, 'b')}}));
    CHECK(unpack(files.path() / "b.zip", 1000).index() == 0);
    CHECK(std::get<BadArchive>(unpack(files.path() / "b.zip", 999)) == BadArchive::too_large);
}

TEST_CASE("A damaged file in the data folder does not spoil an export") {
    const TempDir data;
    fs::create_directory(data.path() / "history");
    data.write("history/a.json", finished_game());
    data.write("history/b.json", "{");
    data.write("history/c.json", std::string(store::largest_save_file + 1, ' '));
    Player home(at_menu, usual_window, data.path());
    Player away(at_menu);
    import_into(away, exported_from(home));
    CHECK(away.reads("Finished games: 1. Unfinished games: 0. Boards and other files: 2."));
}

} // namespace
} // namespace pegs::test
