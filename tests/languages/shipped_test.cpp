#include "languages/shipped.hpp"

#include "base/calendar.hpp"
#include "base/catalogue.hpp"
#include "base/languages.hpp"
#include "base/text.hpp"
#include "engine/words/words.hpp"
#include "platform/sdl/fonts.hpp"
#include "player/tour.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <set>

namespace pegs::test {
namespace {

bool is_latin(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// English with every letter hidden, so that any letter on a page has gone round `tr`.
std::shared_ptr<const Catalogue> pseudo_language() {
    Messages messages = messages_in("en");
    for (auto& message : messages) {
        std::ranges::replace_if(message.second, is_latin, '~');
    }
    messages[""] = "Plural-Forms: nplurals=2; plural=n != 1;\n";
    return std::make_shared<const Catalogue>(messages);
}

/// Names that are the same in every language, those of files, links, and dice as the flags write them.
bool may_stay(const std::string& text) {
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        const bool is_file = word.find_first_of("/=&") != std::string::npos ||
                             word.find(".txt") != std::string::npos || word.find(".zip") != std::string::npos;
        if (std::ranges::any_of(word, is_latin) && !is_file && word != "PDF" && word != "SVG" &&
            word != "English" && !word.starts_with("1d6")) {
            return false;
        }
    }
    return true;
}

std::vector<std::string> all_words_on(const ui::Page& page) {
    std::vector<std::string> words;
    std::ranges::transform(page.controls(), std::back_inserter(words), &ui::Control::label);
    for (const ui::Mark& mark : page.canvas().marks) {
        if (const auto* text = std::get_if<ui::Text>(&mark)) {
            words.push_back(text->text);
        }
    }
    return words;
}

void choose_language(Player& player, const std::string& code) {
    player.settings().prefer(&store::Preferences::language, code);
}

} // namespace

TEST_CASE("Each catalogue names its language, and keeps the placeholders of the English") {
    const std::vector<Language> all = shipped().all();
    for (const Language& language : std::vector<Language>{{"de", "Deutsch"},
                                                          {"en", "English"},
                                                          {"es", "Español"},
                                                          {"fr", "Français"},
                                                          {"ru", "Русский"}}) {
        CHECK(std::ranges::count(all, language) == 1);
    }
    for (const Language& language : all) {
        CHECK(language.name != language.code);
        const std::vector<std::string> refused = Catalogue(messages_in(language.code)).refused();
        CAPTURE(refused);
        CHECK(refused.empty());
    }
}

TEST_CASE("Every character of every language has a glyph in each typeface") {
    draw::Typesetter type;
    std::set<char32_t> points;
    for (const Language& language : shipped().all()) {
        for (const auto& message : messages_in(language.code)) {
            const std::u32string each = code_points(message.first.empty() ? language.name : message.second);
            points.insert(each.begin(), each.end());
        }
    }
    points.erase(0);
    for (const ui::Typeface typeface : {ui::Typeface::display, ui::Typeface::body, ui::Typeface::body_bold}) {
        for (const char32_t point : points) {
            const std::string text = to_utf8(std::u32string(1, point));
            INFO(text << " in " << static_cast<int>(typeface));
            CHECK(type.set(text, typeface).runs.at(0).glyphs.at(0).index != 0);
        }
    }
}

TEST_CASE("Accents above and below leave a line on its baseline") {
    const platform::Fonts fonts;
    for (const ui::Typeface typeface : {ui::Typeface::display, ui::Typeface::body, ui::Typeface::body_bold}) {
        const auto foot_of_first_letter = [&](const std::string& text) {
            const platform::Bitmap ink = fonts.draw({text, {}, {typeface, 40}, white}, 1);
            const auto is_inked = [](platform::Pixel pixel) { return pixel >= 0x80000000U; };
            int y = ink.height() - 1;
            while (y > 0 && std::ranges::none_of(ink.row(y).first(16), is_inked)) {
                --y;
            }
            return y + ink.offset.y;
        };
        for (const char* text : {"H É", "H Ü", "H Й", "H Ñ", "H Ç", "H Ẫgç", "H E\u0301"}) {
            INFO(text);
            CHECK(foot_of_first_letter(text) == foot_of_first_letter("H E"));
        }
    }
}

TEST_CASE("No words go round tr, and none stay behind when the language changes") {
    const std::shared_ptr<const Catalogue> pseudo = pseudo_language();
    std::set<std::string> told;
    const auto check = [&](const std::string& place, Player& player) {
        for (const std::string& text : all_words_on(player.page())) {
            if (!may_stay(text) && told.insert(text).second) {
                FAIL_CHECK("still in English: " << text << "\nat " << place);
            }
        }
    };
    SECTION("From the start") {
        Tour{.prepare = [&](Player& /*player*/) { speak(pseudo); }}.walk(check);
    }
    SECTION("On a switch, wherever the settings can be opened") {
        Tour{}.walk([&](const std::string& place, Player& player) {
            if (player.offers("settings")) {
                speak(pseudo);
                check(place, player);
                speak(nullptr);
            }
        });
    }
    CHECK(told.empty());
}

TEST_CASE("A chosen language outranks the system's, is remembered, and tells of damage at the start") {
    const TempDir data;
    {
        Player player({}, {1280, 720}, data.path(), nullptr, shipped("es_MX.UTF-8"));
        CHECK(player.control("quit").label == "Salir");
        choose_language(player, "de");
        CHECK(player.control("quit").label == "Beenden");
    }
    std::filesystem::create_directories(data.path() / "saves");
    data.write("saves/snakes.json", "{");
    Player player({}, {1280, 720}, data.path(), nullptr, shipped("es_MX.UTF-8"));
    CHECK(player.control("quit").label == "Beenden");
    CHECK(player.reads("snakes"));
    CHECK_FALSE(player.reads("could not be opened"));
    choose_language(player, "");
    CHECK(player.control("quit").label == "Salir");
}

TEST_CASE("The lab's bars follow a change of language") {
    Player player({.speed = Speed::instant}, {1280, 720}, {}, nullptr, shipped());
    player.click_each({"lab", "question-first"});
    player.settle();
    CHECK(player.page().table.back().front() == "Player 2");
    choose_language(player, "de");
    CHECK(player.page().table.back().front() == "Spieler 2");
    choose_language(player, "en");
}

TEST_CASE("Numbers and dates are written as the language writes them") {
    constexpr Timestamp middle_of_june_2025 = 1'749'988'800;
    shipped("de").speak("");
    CHECK(words::decimal(3.25, 2) == "3,25");
    CHECK(date(middle_of_june_2025).find(". Jun") == 2);
    speak(nullptr);
    CHECK(words::decimal(3.25, 2) == "3.25");
}

} // namespace pegs::test
