#include "base/translate.hpp"
#include "languages/layout_faults.hpp"
#include "languages/shipped.hpp"
#include "platform/sdl/fonts.hpp"
#include "player/tour.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "ui/text.hpp"

namespace pegs::test {
namespace {

std::set<std::string> trailing_words_in(const std::string& code) {
    std::set<std::string> words;
    for (const auto& message : messages_in(code)) {
        words.merge(words_before_ellipses(message.second));
    }
    return words;
}

void enlarge_text(Player& player) {
    player.settings().prefer(&store::Preferences::text_size, 120);
}

} // namespace

TEST_CASE("Every screen fits the smallest window in every language, with larger text") {
    const platform::Fonts fonts;
    for (const Language& language : shipped().all()) {
        const std::set<std::string> trailing_words = trailing_words_in(language.code);
        std::set<std::string> told;
        const Tour tour{{800, 600}, &fonts, shipped(language.code), enlarge_text};
        tour.walk([&](const std::string& place, Player& player) {
            for (const std::string& fault : layout_faults(player.page().canvas(), fonts, trailing_words)) {
                if (told.insert(fault).second) {
                    FAIL_CHECK(language.code << ": " << fault << "\nat " << place);
                }
            }
        });
        CHECK(told.empty());
    }
}

TEST_CASE("The menu wraps what it says of each game, rather than shrink it") {
    const platform::Fonts fonts;
    for (const Language& language : shipped().all()) {
        Player player({}, {800, 600}, {}, &fonts, shipped(language.code));
        enlarge_text(player);
        const std::string sentence = tr("Roll, add up and peg the holes. Lowest score wins.");
        const ui::Page page = player.page();
        double size = 0;
        for (const ui::Mark& mark : page.canvas().marks) {
            const auto* text = std::get_if<ui::Text>(&mark);
            if (text != nullptr && sentence.starts_with(text->text)) {
                size = text->font.size;
            }
        }
        INFO(language.code);
        CHECK(size > theme::body().size);
    }
}

TEST_CASE("The layout check sees each kind of fault") {
    const FakeRuler ruler;
    ui::Page page({960, 720}, ruler);
    ui::label(page, "Far too many words", {0, 0, 40, 30}, {});
    ui::label(page, "Tiny", {0, 100, 400, 30}, {theme::body(9)});
    ui::label(page, "Under", {0, 200, 400, 30}, {});
    ui::label(page, "Over", {10, 205, 400, 30}, {});
    page.draw(ui::Panel{.box = {0, 300, 60, 30}, .fill = white});
    ui::label(page, "Sticking out", {0, 300, 400, 30}, {});
    ui::label(page, "Off the page", {940, 400, 400, 30}, {});
    ui::label(page, "Please wait…", {0, 500, 400, 30}, {});
    ui::label(page, "Half covered", {0, 550, 400, 30}, {});
    page.draw(ui::Panel{.box = {50, 550, 200, 30}, .fill = white});
    ui::label(page, "Roll, Pla…!", {0, 600, 400, 30}, {});
    const std::vector<std::string> faults = layout_faults(page.canvas(), ruler, {"wait"});
    REQUIRE(faults.size() == 7);
    CHECK(faults[0].starts_with("cut short: F"));
    CHECK(faults[1] == "too small: Tiny");
    CHECK(faults[2] == "overlapping: Over | Under");
    CHECK(faults[3] == "out of its place: Sticking out");
    CHECK(faults[4] == "out of its place: Off the page");
    CHECK(faults[5] == "under a panel: Half covered");
    CHECK(faults[6] == "cut short: Roll, Pla…!");
}

} // namespace pegs::test
