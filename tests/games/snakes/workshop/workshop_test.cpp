#include "player/player.hpp"

#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/store/workshop_file.hpp"
#include "games/snakes/workshop/figures.hpp"
#include "support/catch.hpp"

#include <fstream>

using namespace pegs;
using namespace pegs::test;

namespace {

std::vector<snakes::Jump> kept_jumps(Player& player) {
    const store::DataFolder folder = data_folder(player.data());
    store::Saver saver(folder);
    const std::optional<snakes::WorkshopBoard> kept = snakes::WorkshopFile(folder, saver).latest();
    return kept ? kept->board.jumps() : std::vector<snakes::Jump>{};
}

void type_board_name(Player& player, const std::string& name) {
    player.send(ui::TextTyped{name});
    player.press(ui::Key::enter);
}

/// Leaves the workshop open on a saved board with one ladder.
void save_garden(Player& player) {
    using enum ui::Key;
    player.click("workshop");
    player.press_each({enter, right, enter, up, enter});
    player.click("save");
    type_board_name(player, "Garden");
}

} // namespace

TEST_CASE("Arrows, Enter and Escape alone draw in the workshop and reach its buttons") {
    using enum ui::Key;
    Player player({});
    player.click("workshop");
    player.press_each({enter, right, enter, up, up});
    CHECK(player.reads("A ladder from 2 up to 22."));
    player.press(enter);
    const std::vector<snakes::Jump> drawn{{2, 22}};
    CHECK(kept_jumps(player) == drawn);
    player.press_each({enter, down, down, enter});
    CHECK(player.reads("Both ends cannot be on square 2."));
    player.press(erase);
    CHECK(kept_jumps(player).empty());
    player.press(undo);
    CHECK(kept_jumps(player) == drawn);

    player.press_each({escape, escape});
    REQUIRE(player.screen() == "menu");
    player.click("workshop");
    player.click("play");
    CHECK(player.screen() == "snakes");
    CHECK(player.match<snakes::Game>().game().rules().board.jumps() == drawn);
}

TEST_CASE("The workshop says why a board cannot be played") {
    Player player({});
    player.click("workshop");
    while (player.control("squares-less").enabled) {
        player.click("squares-less");
    }
    player.click("play");
    CHECK(player.reads("This cannot be played"));
}

TEST_CASE("A board dropped on unsaved work asks first, and can be undone") {
    using enum ui::Key;
    const TempDir folder;
    const std::filesystem::path file = folder.path() / "small.json";
    std::ofstream(file) << R"({"name": "Dropped", "squares": 30, "ladders": [[3, 12]]})";
    Player player({});
    player.click("workshop");
    player.press_each({enter, enter, up, enter});
    player.drop(file);
    player.click("confirm");
    CHECK(player.screen() == "workshop");
    CHECK(player.reads("Dropped"));
    player.click("undo");
    CHECK(kept_jumps(player) == std::vector<snakes::Jump>{{1, 20}});
}

TEST_CASE("Typing replaces the offered name, Enter saves and Escape goes back") {
    Player player({});
    save_garden(player);
    REQUIRE(player.screen() == "workshop");
    CHECK(player.reads("“Garden” is saved."));
    CHECK_FALSE(player.reads("not saved yet"));
    player.click("save");
    type_board_name(player, "Classic");
    REQUIRE(player.screen() == "board-clash");
    player.click("close");
    type_board_name(player, "Pond");
    CHECK(player.reads("“Pond” is saved."));
    player.click("save");
    player.press(ui::Key::escape);
    CHECK(player.screen() == "workshop");
}

TEST_CASE("Renaming the open board reaches the workshop, and its earlier steps") {
    using enum ui::Key;
    Player player({});
    save_garden(player);
    player.click_each({"squares-more", "open", "shelf-own", "board-1-rename"});
    type_board_name(player, "Pond");
    player.click("close");
    CHECK(player.reads("Pond"));
    CHECK(player.reads("not saved yet"));
    player.click("save");
    player.press(enter);
    player.click_each({"undo", "save"});
    player.press(enter);
    CHECK(player.screen() == "workshop");
    const auto boards = snakes::SavedBoards(player.data()).list();
    REQUIRE(boards.size() == 1);
    CHECK(boards.front().board == snakes::Board("Pond", 100, 10, {{2, 19}}));
}

TEST_CASE("The workshop comes back to its board, which is unsaved once its file has gone") {
    const TempDir data;
    const std::string deleted = GENERATE("not", "in the workshop", "by hand");
    {
        Player player({}, usual_window, data.path());
        save_garden(player);
        player.click_each({"play", "menu", "workshop"});
        CHECK(player.reads("Garden"));
        if (deleted == "in the workshop") {
            player.click_each({"open", "shelf-own", "board-1-delete", "confirm", "close"});
            CHECK(player.reads("not saved yet"));
        }
    }
    if (deleted == "by hand") {
        std::filesystem::remove(data.path() / "boards/garden.json");
    }
    Player player({}, usual_window, data.path());
    player.click("workshop");
    CHECK(player.reads("Garden"));
    CHECK(player.reads("not saved yet") == (deleted != "not"));
    CHECK(kept_jumps(player) == std::vector<snakes::Jump>{{2, 19}});
}

TEST_CASE("Help in the workshop is about editing") {
    Player player({});
    player.click("workshop");
    player.press(ui::Key::help);
    CHECK(player.reads("Ctrl+Z undoes"));
    player.click_each({"close", "help"});
    CHECK(player.screen() == "workshop-help");
}

TEST_CASE("The print dialog writes the page that was chosen, and replaces no file") {
    Player player({});
    player.click_each({"workshop", "print", "print-outline", "print-letter", "print-svg"});
    CHECK_FALSE(player.reads("This cannot be played"));
    for (int copy = 0; copy < 2; ++copy) {
        player.click("print-save");
        player.settle();
    }
    CHECK(player.reads("Saved here"));
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(player.data() / "prints")) {
        ++files;
        CHECK(file.path().extension() == ".svg");
        CHECK(read_file(file.path(), 1U << 24U).find("0 0 612 792") != std::string::npos);
    }
    CHECK(files == 2);
}

TEST_CASE("The print dialog writes a board file to hand out") {
    Player player({});
    player.click_each({"workshop", "generate"});
    player.finish_work();
    player.click_each({"use", "print", "print-save"});
    player.settle();
    player.click("print-board");
    CHECK_FALSE(player.reads("Saved here"));
    CHECK_FALSE(player.reads("Paper"));
    player.click("print-save");
    player.settle();
    const snakes::Board board = snakes::read_board(player.data() / "prints/Generated.json").board;
    CHECK(board.name() == "Generated");
    CHECK(board.jumps().size() == 16);
}

TEST_CASE("The print dialog warns of a board that cannot be played, and tells of a failed write") {
    const TempDir data;
    data.write("prints", "");
    Player player({}, usual_window, data.path());
    player.click("workshop");
    while (player.control("squares-less").enabled) {
        player.click("squares-less");
    }
    player.click("print");
    CHECK(player.reads("This cannot be played"));
    player.click("print-save");
    player.settle();
    CHECK(player.reads("Nothing was saved."));
}

TEST_CASE("Heat goes by rank, so a few busy squares do not take the scale") {
    CHECK(snakes::rank_heat(std::vector{0.02, 0.0, 0.01, 0.03, 90.0, 0.05, 0.04}) ==
          std::vector{2, 0, 1, 3, 6, 5, 4});
    CHECK(snakes::rank_heat(std::vector{0.1428, 0.1429, 0.143}) == std::vector{4, 4, 4});
    CHECK(snakes::rank_heat(std::vector{0.0}) == std::vector{0});
}

TEST_CASE("Good news lies low, is brief, and goes with its screen") {
    Player player({});
    player.click("workshop");
    player.press(ui::Key::help);
    player.stage().notify({"All is well.", ui::Notice::Kind::good_news});
    player.wait(1);
    const ui::Page page = player.page();
    const auto& last = std::get<ui::Text>(page.canvas().marks.back());
    CHECK(last.text == "All is well.");
    CHECK(last.at.y > page.size().h / 2);
    if (GENERATE(true, false)) {
        player.click("close");
    } else {
        player.wait(2);
    }
    CHECK_FALSE(player.reads("All is well."));
}
