#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

void open_seed_from_table(Player& player) {
    player.press(ui::Key::help);
    player.click("seed");
    REQUIRE(player.screen() == "seed");
}

TEST_CASE("A seed tapped in from Players & rules gives that seed's rolls, for one game") {
    Player player({});
    player.app().open_setup(elimination::info(), SetupTab::players);
    player.wait(0.1);
    player.click_each({"tab-aids", "seed", "digit-4", "digit-0", "digit-7", "seed-erase", "seed-use"});
    CHECK(player.reads("will use the seed 40."));
    player.click("play");
    player.click("roll");
    player.settle();
    const Roll first = roll(40, 0, {2, 6});
    CHECK(player.traced("state", "roll") ==
          "[" + std::to_string(first.faces()[0]) + "," + std::to_string(first.faces()[1]) + "]");
    CHECK(player.app().session(elimination::info()).match().cup().seed == 40);
    CHECK_FALSE(player.settings().next_seed);
}

TEST_CASE("Every seed can be pasted in, with or without spaces") {
    for (const auto& [text, seed] : std::vector<std::pair<std::string, Seed>>{
             {"0", 0}, {" 123 456\n", 123456}, {"18446744073709551615", ~Seed{0}}}) {
        Player player(launch(snakes::info(), {}));
        open_seed_from_table(player);
        player.click("seed-text");
        player.send(ui::TextTyped{text});
        player.click("seed-use");
        CHECK(player.settings().next_seed == seed);
    }
}

TEST_CASE("What is no seed is refused with the reason") {
    for (const auto& [text, reason] :
         std::vector<std::pair<std::string, std::string>>{{"-1", "only the digits"},
                                                          {"12a", "only the digits"},
                                                          {"18446744073709551616", "too big"},
                                                          {std::string(500, '1'), "too big"}}) {
        Player player(launch(snakes::info(), {}));
        open_seed_from_table(player);
        player.click("seed-text");
        player.send(ui::TextTyped{text});
        CHECK(player.reads(reason));
        CHECK_FALSE(player.control("seed-use").enabled);
    }
}

TEST_CASE("The current seed can be used again, and the choice taken back") {
    Launch seeded = launch(snakes::info(), {});
    seeded.cup.seed = 77;
    Player player(seeded);
    open_seed_from_table(player);
    player.click("seed-again");
    player.click("seed-use");
    CHECK(player.settings().next_seed == Seed{77});
    player.click_each({"seed", "seed-clear", "close"});
    CHECK(player.settings().next_seed == Seed{77});
    player.click_each({"seed", "seed-clear", "seed-use"});
    CHECK_FALSE(player.settings().next_seed);
}

TEST_CASE("Typing goes on after a digit is tapped, and one Escape leaves the seed as it was") {
    Player player(launch(snakes::info(), {}));
    open_seed_from_table(player);
    player.send(ui::TextTyped{"2"});
    player.click("digit-0");
    player.type('6');
    player.click("seed-use");
    CHECK(player.settings().next_seed == Seed{206});
    player.click("seed");
    player.send(ui::TextTyped{"9"});
    player.press(ui::Key::escape);
    CHECK(player.screen() == "help");
    CHECK(player.settings().next_seed == Seed{206});
}

TEST_CASE("One Enter accepts a typed seed, with or without a click in the box") {
    Player player(launch(snakes::info(), {}));
    open_seed_from_table(player);
    if (GENERATE(false, true)) {
        player.click("seed-text");
    }
    player.send(ui::TextTyped{"7"});
    player.press(ui::Key::enter);
    CHECK(player.settings().next_seed == 7);
    CHECK(player.screen() != "seed");
}

TEST_CASE("Help shows all of a long seed or none of it") {
    Launch seeded = launch(snakes::info(), {});
    seeded.cup.seed = ~Seed{0};
    Player player(seeded, GENERATE(Size{800, 600}, Size{1280, 720}));
    player.press(ui::Key::help);
    CHECK(player.reads(player.control("seed").label));
}

} // namespace
} // namespace pegs::test
