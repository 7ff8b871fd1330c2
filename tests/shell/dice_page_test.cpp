#include "shell/history/pages.hpp"

#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

void roll_once_and_open_dice(Player& player) {
    for (const char* id : {"roll", "menu", "history", "tab-dice"}) {
        player.click(id);
        player.settle();
    }
}

bool dice_page_says(const std::vector<int>& faces, const std::string& words) {
    const FakeRuler ruler;
    ui::Page page({1920, 720}, ruler);
    const store::Summary game{.dice = {1, 6}, .seats = {{.faces = faces}}};
    DicePage(std::vector<store::Summary>{}).block({game}).put(page, page.area());
    return words_on(page).find(words) != std::string::npos;
}

TEST_CASE("The dice of a game under way are on the chart") {
    Player player(launch(elimination::info(), {}));
    roll_once_and_open_dice(player);
    CHECK(player.reads("2 dice rolled"));
    CHECK(player.reads("Too few rolls to say"));
    player.click("dice-totals");
    CHECK(player.reads("A verdict needs 55"));
}

TEST_CASE("Scripted dice are not on the chart") {
    Player player(launch(elimination::info(), {{6, 6}}));
    roll_once_and_open_dice(player);
    CHECK(player.reads("Are the dice fair?"));
}

TEST_CASE("A verdict says how often fair dice stray so far") {
    CHECK(dice_page_says({8, 12, 8, 12, 8, 12}, "79% of checks"));
    CHECK(dice_page_says({7, 7, 8, 8, 8, 22}, "1 check in 260."));
    CHECK(dice_page_says({0, 0, 0, 0, 0, 6000}, "less than once in a million"));
}

TEST_CASE("The counts stand in a line of their own, whether a bar is short or tall") {
    const FakeRuler ruler;
    ui::Page page({1280, 720}, ruler);
    const store::Summary game{.dice = {1, 6}, .seats = {{.faces = {11, 47, 30, 30, 30, 32}}}};
    DicePage(std::vector<store::Summary>{}).block({game}).put(page, page.area());
    std::map<std::string, double> heights;
    for (const ui::Mark& mark : page.canvas().marks) {
        if (const auto* text = std::get_if<ui::Text>(&mark)) {
            heights[text->text] = text->at.y;
        }
    }
    CHECK(heights.at("11") == heights.at("47"));
}

} // namespace
} // namespace pegs::test
