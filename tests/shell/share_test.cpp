#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

std::string shared_link(Player& player) {
    player.click_each({"share", "share-copy", "close"});
    return player.stage().take_copied().value_or("");
}

Launch with_chosen_seed(const GameInfo& game) {
    return {.game = &game, .cup = {2026, {}, true}, .speed = Speed::instant};
}

TEST_CASE("A link from Players & rules gives the class the game that the teacher then plays") {
    Player teacher({.page_address = "https://school.example/dice/"});
    teacher.click_each({"setup-snakes", "add-player", "tab-rules", "preset-quick"});
    const std::string link = shared_link(teacher);
    CHECK(link.starts_with("https://school.example/dice/#"));
    teacher.click("play");

    Player pupil({});
    pupil.send(ui::TextPasted{link});
    REQUIRE(pupil.screen() == "snakes");
    const Match theirs = pupil.match<snakes::Game>();
    const Match own = teacher.match<snakes::Game>();
    CHECK(theirs.setup().rules == own.setup().rules);
    CHECK(theirs.setup().players() == 3);
    CHECK(theirs.cup() == own.cup());
    CHECK(pupil.reads(fmt::format("Seed {}", own.cup().seed)));
    CHECK(pupil.chosen<snakes::Game>().rules == snakes::Rules());
}

TEST_CASE("A latecomer is given the game in progress, and the other game keeps its own dice") {
    Player teacher({.speed = Speed::instant});
    teacher.click("setup-snakes");
    const std::string link = shared_link(teacher);
    teacher.click_each({"menu", "play-elimination"});
    CHECK_FALSE(teacher.reads("Seed"));
    teacher.click_each({"menu", "play-snakes", "roll", "menu", "setup-snakes"});
    CHECK(shared_link(teacher) == link);
}

TEST_CASE("With no address there is a code to paste, which may leave the seed out") {
    Player player({});
    player.click_each({"workshop", "squares-less", "share"});
    CHECK(player.reads("no address that others can reach"));
    player.click_each({"share-seed", "share-copy"});
    const std::string code = player.stage().take_copied().value_or("");
    CHECK(code.starts_with("#check="));
    CHECK(code.find("seed") == std::string::npos);

    Player pupil({});
    pupil.click_each({"setup-elimination", "tab-aids", "open-link"});
    pupil.send(ui::TextPasted{code});
    CHECK(pupil.match<snakes::Game>().setup().rules.as<snakes::Rules>().board.squares() == 90);
    CHECK_FALSE(pupil.reads("Seed"));
}

TEST_CASE("A finished game is shared with the dice that it had") {
    Player player(elimination_table({{.holes = 4}}, {{6, 6}}));
    player.click("roll");
    CHECK(shared_link(player).ends_with("&game=elimination&holes=4&seed=1&rolls=6%2B6"));
}

TEST_CASE("A pasted link asks before it replaces a game, and a bad one changes nothing") {
    Player player(launch(snakes::info(), {}));
    player.click("roll");
    for (const char* text : {"hello", "#check=0&game=snakes", "https://school.example/#"}) {
        player.send(ui::TextPasted{text});
        CHECK(player.reads("This link cannot be opened"));
        player.click("close");
    }
    player.send(ui::TextPasted{"#game=snakes&preset=quick"});
    player.click("cancel");
    CHECK(player.match<snakes::Game>().moves().size() == 1);
}

TEST_CASE("Restart offers the same dice again, where they were chosen") {
    Player player(with_chosen_seed(snakes::info()));
    player.click_each({"roll", "restart", "same-dice"});
    CHECK(player.match<snakes::Game>().moves().empty());
    CHECK(player.reads("Seed 2026"));
    player.click_each({"roll", "restart", "confirm"});
    CHECK(player.match<snakes::Game>().cup().seed != 2026);

    Player unchosen(launch(snakes::info(), {}));
    unchosen.click_each({"roll", "restart"});
    CHECK_FALSE(unchosen.offers("same-dice"));
}

TEST_CASE("Where Restart does not ask, the table says that the dice are new and offers the old") {
    Player player(with_chosen_seed(elimination::info()));
    player.click_each({"roll", "restart", "roll", "restart"});
    CHECK(player.reads("New dice"));
    player.click("same-dice");
    CHECK(player.match<elimination::Game>().cup().seed == 2026);
    CHECK_FALSE(player.offers("same-dice"));
}

TEST_CASE("Loading a page again does not hand its link's dice to the next game") {
    const TempDir data;
    Launch link = with_chosen_seed(snakes::info());
    Player(link, usual_window, data.path()).click("roll");
    link.reloaded = true;
    Player again(link, usual_window, data.path());
    again.click("restart");
    CHECK(again.offers("same-dice"));
    again.click("confirm");
    CHECK(again.match<snakes::Game>().cup().seed != 2026);
}

TEST_CASE("A saved game remembers that its seed was chosen") {
    const TempDir data;
    Player(with_chosen_seed(snakes::info()), usual_window, data.path()).click("roll");
    Player later({}, usual_window, data.path());
    later.click("continue-snakes");
    CHECK(later.reads("Seed 2026"));
}

} // namespace
} // namespace pegs::test
