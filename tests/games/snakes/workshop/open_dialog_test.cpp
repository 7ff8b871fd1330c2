#include "games/snakes/workshop/dialogs.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

struct AtTheLibrary {
    TempDir data;
    Player player{Launch{}, usual_window, data.path()};
    snakes::BoardLibrary library{data.path(), player.settings()};
    snakes::Board garden{"Garden", 30, 6, {{4, 14}}};
    std::optional<snakes::WorkshopBoard> picked;
    std::optional<snakes::SavedBoard> saved;

    void open_board_chooser(const std::string& tab) {
        snakes::open_board_chooser(
            player.stage(), library, [this](const snakes::WorkshopBoard& work) { picked = work; },
            [](const auto&, const auto&) {});
        player.send(ui::Woken{});
        player.click(tab);
    }
    void save(const snakes::Board& board, const std::optional<snakes::SavedBoard>& origin = {}) {
        snakes::open_save(player.stage(), library, board, origin,
                          [this](const snakes::SavedBoard& now) { saved = now; });
        player.send(ui::Woken{});
        player.click("name-done");
    }
    std::size_t boards() const { return library.saved().list().size(); }
};

TEST_CASE_METHOD(AtTheLibrary, "A blank board has the size and the columns that were chosen") {
    open_board_chooser("shelf-blank");
    player.click("blank-400");
    CHECK_FALSE(player.control("blank-rows-more").enabled);
    player.click_each({"blank-30", "blank-columns-more", "blank-squares-less", "blank-start"});
    CHECK(picked == snakes::WorkshopBoard{{"", 34, 7, {}}, std::nullopt});
    CHECK(player.screen() == "menu");
}

TEST_CASE_METHOD(AtTheLibrary, "A board is saved with no typing, and is then in Players & rules") {
    save({"", 30, 6, {}});
    CHECK(player.screen() == "menu");
    player.app().open_setup(snakes::info(), SetupTab::players);
    player.send(ui::Woken{});
    player.click("tab-board");
    CHECK(player.control("board-5").label == "My board");
}

TEST_CASE_METHOD(AtTheLibrary, "Saving over a board that changed meanwhile asks first") {
    save(garden);
    const std::optional<snakes::SavedBoard> opened = saved;
    save({"Garden", 30, 6, {{4, 15}}}, opened);
    save({"Garden", 30, 6, {{4, 16}}}, opened);
    REQUIRE(player.screen() == "board-clash");
    const bool both = GENERATE(true, false);
    player.click(both ? "keep-both" : "replace");
    CHECK(player.screen() == "menu");
    CHECK(boards() == (both ? 2 : 1));
    CHECK(saved.value().board == snakes::Board(both ? "Garden (2)" : "Garden", 30, 6, {{4, 16}}));
}

TEST_CASE_METHOD(AtTheLibrary, "A save that fails says why, and can be tried again") {
    const std::filesystem::path in_the_way = data.write("boards", "");
    save(garden);
    CHECK(player.screen() == "message");
    CHECK_FALSE(saved);
    std::filesystem::remove(in_the_way);
    player.click("close");
    player.click("name-done");
    CHECK(saved.value().board == garden);
}

TEST_CASE_METHOD(AtTheLibrary, "Saved boards are copied, deleted after asking, renamed and opened") {
    save(garden);
    open_board_chooser("shelf-own");
    player.click_each({"board-1-copy", "board-1-delete", "cancel"});
    CHECK(boards() == 2);
    player.click_each({"board-1-delete", "confirm", "board-1-rename", "board-name"});
    player.press(ui::Key::select_all);
    player.send(ui::TextTyped{"../Pond"});
    player.click("name-done");
    player.click("board-1");
    CHECK(boards() == 1);
    CHECK(picked.value().board == snakes::renamed(garden, "../Pond"));
    CHECK(picked.value().origin.value().file == data.path() / "boards/pond.json");
}

TEST_CASE_METHOD(AtTheLibrary, "A file dropped on the list of boards is offered there") {
    player.click_each({"workshop", "open", "shelf-blank"});
    player.drop(data.write("Pond.txt", "4 14"));
    CHECK(player.control("board-1").label == "Pond");
    player.click("board-1");
    CHECK(player.screen() == "workshop");
    CHECK(player.reads("Pond"));
    const store::DataFolder folder = data_folder(data.path());
    store::Saver saver(folder);
    CHECK_FALSE(snakes::WorkshopFile(folder, saver).latest().value().origin);
}

TEST_CASE_METHOD(AtTheLibrary, "The workshop takes dropped files again once the list of boards has closed") {
    player.click_each({"workshop", "open", "close"});
    player.drop(data.write("Pond.txt", "4 14"));
    CHECK(player.screen() == "workshop");
}

} // namespace
} // namespace pegs::test
