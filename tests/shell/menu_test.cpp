#include "player/access.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

void check_page_is_sound(Player& player) {
    const ui::Page page = player.page();
    CHECK(std::ranges::none_of(page.canvas().marks, [](const ui::Mark& mark) {
        const auto* image = std::get_if<ui::Image>(&mark);
        return image != nullptr && image->asset.ends_with("/.svg");
    }));
    const std::vector<std::string> found = finger_barriers(page);
    CAPTURE(player.screen(), found);
    CHECK(found.empty());
}

} // namespace

TEST_CASE("One click starts either game from the menu") {
    const std::string game = GENERATE("snakes", "elimination");
    Player player({});
    CHECK(player.traced("screen", "name") == R"("menu")");
    CHECK_FALSE(player.offers("continue-" + game));
    player.click("play-" + game);
    CHECK(player.screen() == game);
    CHECK(player.traced("state", "game") == '"' + game + '"');
}

TEST_CASE("Leaving one game for the other loses nothing, even in the middle of a move") {
    Player player(launch(snakes::info(), {{3, 4}}, Speed::normal));
    player.press(ui::Key::space);
    player.press(ui::Key::escape);
    player.click("play-elimination");
    player.click("roll");
    player.type('2');
    player.click("menu");
    CHECK(player.reads("Round 1, Player 2 to roll"));

    player.click("continue-snakes");
    CHECK(player.traced("state", "squares") == "[8,1]");
    player.click("menu");
    player.click("continue-elimination");
    CHECK(player.traced("state", "pegging") == "[2]");
    CHECK(player.traced("state", "remaining") == "5");
}

TEST_CASE("An unfinished game of Snakes and Ladders is replaced only after asking") {
    Player player(launch(snakes::info(), {{3, 4}}));
    player.click("roll");
    player.click("restart");
    CHECK(player.page().controls().size() == 2);
    player.press(ui::Key::enter);
    CHECK(player.traced("state", "squares") == "[8,1]");

    player.click("menu");
    player.click("play-snakes");
    player.click("cancel");
    CHECK(player.offers("continue-snakes"));
    player.click("play-snakes");
    player.click("confirm");
    CHECK(player.screen() == "snakes");
    CHECK(player.traced("state", "squares") == "[1,1]");
}

TEST_CASE("Help opens on the game at hand, and Escape goes back") {
    Player player(launch(elimination::info(), {}));
    player.press(ui::Key::help);
    CHECK(player.reads("Peg the sum"));
    player.click("help-snakes");
    CHECK(player.reads("Up the ladders"));
    player.press(ui::Key::escape);
    CHECK(player.screen() == "elimination");
}

TEST_CASE("Quit empties the stage") {
    Player player({});
    player.click("quit");
    CHECK_FALSE(player.stage().running());
}

TEST_CASE("At any size, controls are on the page, apart, and big enough for a finger") {
    const Size window = GENERATE(Size{800, 600}, Size{1100, 720}, Size{1280, 720}, Size{1920, 1080},
                                 Size{3440, 1440}, Size{800, 1280});
    Player player({.setups = setups_of({SetupOf<snakes::Game>{.seats = plain_seats(GENERATE(1, 8))}}),
                   .cup = {1, {{3, 4}}},
                   .speed = Speed::instant},
                  window);
    for (const char* id : {"help", "close", "play-snakes", "roll", "restart", "cancel", "menu",
                           "play-elimination", "roll", "hole-1", "hole-5", "menu"}) {
        player.click(id);
        check_page_is_sound(player);
    }
    for (const char* id : {"setup-snakes", "token-1", "close", "tab-rules", "bump", "tab-board", "tab-aids",
                           "menu", "setup-elimination", "tab-rules", "rounds-more"}) {
        player.click(id);
        check_page_is_sound(player);
    }
}

} // namespace pegs::test
