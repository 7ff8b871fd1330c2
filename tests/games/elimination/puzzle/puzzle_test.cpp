#include "games/elimination/store/diary.hpp"
#include "player/access.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

const Launch puzzling{.cup = {1}, .speed = Speed::instant};

/// From the calendar, so that the puzzle is the same whenever the test runs: holes 1, 2, 6, 7 and 10 for a
/// 9, a 6 and an 11.
void open_known_puzzle(Player& player) {
    player.click_each({"daily", "calendar"});
    while (!player.offers("day-2025-01-12")) {
        player.click("month-previous");
    }
    player.click("day-2025-01-12");
}

void solve_by_hints(Player& player) {
    while (player.traced("state", "solved") == "false") {
        player.click("hint");
        const std::string pegs = player.traced("hint", "pegs");
        for (const std::string_view hole : split(std::string_view(pegs).substr(1, pegs.size() - 2), ",")) {
            player.click("hole-" + std::string(hole));
        }
    }
}

TEST_CASE("Pegs go in and out of a puzzle, and a wrong one is pointed out") {
    Player player(puzzling);
    open_known_puzzle(player);
    CHECK(player.screen() == "puzzle");
    player.click_each({"total-2", "total-1", "hole-1", "hole-2", "hole-6"});
    CHECK(player.traced("state", "pegs") == "[[1,2,6],[],[]]");
    CHECK(player.traced("state", "in_hand") == "1");
    player.click("hole-7");
    CHECK(player.reads("7 is too big: only 6 to go."));
    player.click("hint");
    CHECK(player.reads("Take out 6 and 1"));
    player.click_each({"hole-1", "hole-6", "hint"});
    CHECK(player.reads("Only 6 can still make 6."));
    player.click("hole-6");
    player.press(ui::Key::backspace);
    CHECK(player.traced("state", "pegs") == "[[2],[],[]]");
    for (const char key : std::string("6017")) {
        player.type(key);
    }
    CHECK(player.reads("Solved! 2 hints"));
    player.click("copy-result");
    CHECK_THAT(player.stage().take_copied().value(),
               containing("2025-01-12\n🟨 Easy · 2 hints\n⬜ Medium"));
    player.click("next");
    CHECK(player.traced("state", "level") == R"("medium")");
}

TEST_CASE("A puzzle that is left half done is kept, as are the streak and a practice puzzle") {
    const TempDir data;
    std::string practice;
    std::string pegs;
    {
        Player player(puzzling, usual_window, data.path());
        player.click("daily");
        solve_by_hints(player);
        player.click_each({"level-hard", "hint"});
        player.type(player.traced("hint", "pegs").at(1));
        pegs = player.traced("state", "pegs");
        player.click_each({"practice", "hint"});
        practice = player.traced("state", "rolls");
    }
    Player player(puzzling, usual_window, data.path());
    player.click("daily");
    CHECK(player.traced("state", "level") == R"("hard")");
    CHECK(player.traced("state", "pegs") == pegs);
    CHECK(player.reads("Streak: 1 day"));
    player.click("practice");
    CHECK(player.traced("state", "rolls") == practice);
    solve_by_hints(player);
    player.click("next");
    CHECK(player.traced("state", "solved") == "false");
}

TEST_CASE("Catching up on yesterday lengthens the streak, and tomorrow cannot be played") {
    Player player(puzzling);
    player.click("daily");
    solve_by_hints(player);
    player.click("calendar");
    CHECK_FALSE(player.control("month-next").enabled);
    CHECK(ui::find_enabled(player.page().controls(), "day-" + to_text(today() + std::chrono::days(1))) ==
          nullptr);
    const std::string yesterday = "day-" + to_text(today() - std::chrono::days(1));
    if (!player.offers(yesterday)) {
        player.click("month-previous");
    }
    player.click(yesterday);
    solve_by_hints(player);
    CHECK(player.reads("Streak: 2 days"));
}

TEST_CASE("Arrows and fingers reach every hole and roll, whichever holes are open") {
    for (Seed seed = 0; seed < 30; ++seed) {
        const elimination::Level level = elimination::levels.at(seed % 3);
        const TempDir data;
        make_folder(data.path() / "saves");
        data.write("saves/puzzles.json", elimination::diary_text({{{std::nullopt, level}, {seed}}}));
        Player player(puzzling, usual_window, data.path());
        player.click_each({"daily", "practice"});
        player.click(fmt::format("level-{}", elimination::level_ids.at(seed % 3)));
        for (const Size window : {Size{360, 640}, Size{640, 360}, Size{844, 390}, usual_window}) {
            player.stage().resize(window);
            const std::vector<std::string> found = barriers(player.stage().top(), player.page());
            CAPTURE(seed, window.w, found);
            CHECK(found.empty());
        }
    }
}

TEST_CASE("Two copies keep each other's puzzles, and an import adds to them") {
    const TempDir data;
    Player one(puzzling, usual_window, data.path());
    Player other(puzzling, usual_window, data.path());
    one.click("daily");
    other.click_each({"daily", "level-medium"});
    solve_by_hints(one);
    solve_by_hints(other);
    one.click_each({"menu", "settings", "export"});
    one.settle();

    Player away(puzzling);
    away.click_each({"daily", "hint", "menu"});
    away.drop(ordinary_files_in(data.path() / "exports").at(0));
    away.settle();
    away.click_each({"close", "daily"});
    CHECK(away.traced("state", "level") == R"("hard")");
}

TEST_CASE("Damaged puzzles are set aside, and a newer version's are left alone") {
    const bool newer = GENERATE(false, true);
    const std::string bytes = newer ? R"({"format": 2})" : R"({"format": 1, "puzz)";
    const TempDir data;
    make_folder(data.path() / "saves");
    data.write("saves/puzzles.json", bytes);
    Player player(puzzling, usual_window, data.path());
    player.click("daily");
    CHECK_THAT(join(player.heard(), " "), containing(newer ? "newer version" : "puzzles-damaged-1.json"));
    solve_by_hints(player);
    CHECK(data.read(newer ? "saves/puzzles.json" : "saves/puzzles-damaged-1.json") == bytes);
    CHECK_THAT(data.read(newer ? "saves/puzzles-older-version.json" : "saves/puzzles.json"),
               containing(R"("solved":true)"));
}

} // namespace
} // namespace pegs::test
