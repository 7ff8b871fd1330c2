#include "scenes/player.hpp"

#include "art/board/plan.hpp"
#include "rules/snakes/editor.hpp"
#include "support/catch.hpp"

#include <fstream>

using namespace pegs;
using namespace pegs::test;

namespace {

void press_each(Player& player, std::initializer_list<ui::Key> keys) {
    for (const ui::Key key : keys) {
        player.press(key);
    }
}

std::vector<snakes::Jump> drafted_jumps(Player& player) {
    const std::optional<storage::Sketch> draft = player.app().draft();
    return draft ? draft->board.jumps() : std::vector<snakes::Jump>{};
}

} // namespace

TEST_CASE("Arrows, Enter and Escape alone draw in the workshop and reach its buttons") {
    using enum ui::Key;
    Player player({});
    player.click("workshop");
    press_each(player, {enter, right, enter, up, up});
    CHECK(player.reads("A ladder from 2 up to 22."));
    player.press(enter);
    const std::vector<snakes::Jump> drawn{{2, 22}};
    CHECK(drafted_jumps(player) == drawn);
    press_each(player, {enter, down, down, enter});
    CHECK(player.reads("Both ends cannot be on square 2."));
    player.press(erase);
    CHECK(drafted_jumps(player).empty());
    player.press(undo);
    CHECK(drafted_jumps(player) == drawn);

    press_each(player, {escape, up, enter});
    REQUIRE(player.screen() == "menu");
    player.click("workshop");
    player.click("play");
    CHECK(player.screen() == "snakes");
    CHECK(player.app().matches().snakes.setup().rules.board.jumps() == drawn);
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
    press_each(player, {enter, enter, up, enter});
    player.send(ui::FileDropped{file.string()});
    player.click("confirm");
    CHECK(player.screen() == "workshop");
    CHECK(player.reads("Dropped"));
    player.click("undo");
    CHECK(drafted_jumps(player) == std::vector<snakes::Jump>{{1, 20}});
}

TEST_CASE("An edit leaves the other snakes and ladders as they were drawn") {
    const art::BoardPlan before(snakes::quick_board(), false);
    const art::BoardPlan after(snakes::edited(snakes::quick_board(), std::nullopt, snakes::Jump{1, 2}), false,
                               &before);
    REQUIRE(after.routes().size() == before.routes().size() + 1);
    for (std::size_t place = 0; place < before.routes().size(); ++place) {
        CHECK(after.routes()[place + 1].skin == before.routes()[place].skin);
        CHECK(after.routes()[place + 1].curve.length() == before.routes()[place].curve.length());
    }
}
