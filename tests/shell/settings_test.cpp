#include "player/player.hpp"
#include "support/catch.hpp"
#include "table/parts.hpp"

#include <fstream>
#include <set>

namespace pegs::test {
namespace {

using store::Preferences;

Preferences stored_in(const std::filesystem::path& data) {
    return data_folder(data).load_settings().preferences;
}

void reduce_motion(Player& player) {
    player.settings().prefer(&Preferences::speed, Speed::normal);
    player.settings().prefer(&Preferences::reduced_motion, true);
}

using Places = std::set<std::pair<double, double>>;

/// Everywhere that the pictures whose keys start so are seen, until the scene is at rest.
Places places_seen(Player& player, const std::string& key) {
    Places places;
    for (int frame = 0; frame < 200 && player.stage().animated(); ++frame) {
        for (const ui::Picture& picture : player.pictures(key)) {
            places.emplace(picture.origin.x, picture.origin.y);
        }
        player.wait(0.06);
    }
    return places;
}

double type_size_of(Player& player, const std::string& words) {
    const ui::Page page = player.page();
    for (const ui::Mark& mark : page.canvas().marks) {
        if (const auto* text = std::get_if<ui::Text>(&mark); text != nullptr && text->text == words) {
            return text->font.size;
        }
    }
    return 0;
}

} // namespace

TEST_CASE("Every setting is there again in the next run") {
    const TempDir data;
    const Preferences expected{.speed = Speed::fast,
                               .volume = 50,
                               .muted = true,
                               .fullscreen = true,
                               .text_size = 120,
                               .reduced_motion = true,
                               .show_odds = false};
    {
        Player player({}, usual_window, data.path());
        player.click_each({"settings", "speed-fast", "volume", "sound", "fullscreen", "larger-text",
                           "reduced-motion", "show-odds", "back"});
        CHECK(player.screen() == "menu");
        CHECK(player.settings().preferences() == expected);
    }
    Player player({}, usual_window, data.path());
    CHECK(player.settings().preferences() == expected);
    CHECK(player.stage().fullscreen());
    CHECK(player.page().text_scale() == 1.2);
    CHECK(player.page().reduced_motion());
}

TEST_CASE("A flag holds for one run, and a choice made in that run is remembered") {
    const TempDir data;
    const Launch flags{.speed = Speed::instant, .fullscreen = true};
    {
        Player player(flags, usual_window, data.path());
        player.click("settings");
        player.click("larger-text");
        CHECK(player.settings().preferences().speed == Speed::instant);
        CHECK(player.stage().fullscreen());
    }
    CHECK(stored_in(data.path()) == Preferences{.text_size = 120});
    {
        Player player(flags, usual_window, data.path());
        player.click("settings");
        player.click("speed-slow");
    }
    CHECK(stored_in(data.path()) == Preferences{.speed = Speed::slow, .text_size = 120});
}

TEST_CASE("--no-fullscreen overrides the stored choice for one run") {
    const TempDir data;
    data.write("settings.json", R"({"format": 1, "fullscreen": true})");
    CHECK_FALSE(Player({.fullscreen = false}, usual_window, data.path()).stage().fullscreen());
    CHECK(Player({}, usual_window, data.path()).stage().fullscreen());
}

TEST_CASE("Choosing what a flag has put in force stores it") {
    const TempDir data;
    {
        Player player({.speed = Speed::fast, .fullscreen = true}, usual_window, data.path());
        player.click_each({"settings", "speed-fast", "fullscreen", "fullscreen"});
    }
    CHECK(stored_in(data.path()) == Preferences{.speed = Speed::fast, .fullscreen = true});
}

TEST_CASE("A setting that is missing or makes no sense keeps its default, and the others are read") {
    const TempDir data;
    std::ofstream(data.path() / "settings.json")
        << R"({"format": 1, "speed": "warp", "volume": 1e30, "muted": "yes", "language": 7, "show_odds": false})";
    CHECK(stored_in(data.path()) == Preferences{.volume = 100, .show_odds = false});
}

TEST_CASE("Settings open from a game's help, and the game is still there afterwards") {
    Player player(launch(snakes::info(), {{1, 2}}));
    player.click("roll");
    player.settle();
    player.press(ui::Key::help);
    player.click("settings");
    CHECK(player.screen() == "settings");
    player.press(ui::Key::escape);
    player.click("close");
    CHECK(player.screen() == "snakes");
    CHECK(player.match<snakes::Game>().moves().size() == 1);
}

TEST_CASE("Text grows at once, by a fifth with the switch and up to double by steps") {
    Player player({});
    player.click("settings");
    REQUIRE(type_size_of(player, "Slow") == 16);
    player.click("larger-text");
    CHECK(type_size_of(player, "Slow") == 19);
    player.click_each({"text-size-more", "text-size-more", "text-size-more"});
    CHECK(type_size_of(player, "Slow") == 32);
    CHECK_FALSE(player.control("text-size-more").enabled);
    player.click("larger-text");
    CHECK(player.settings().preferences().text_size == 100);
}

TEST_CASE("The control that changes the text's size stays under the finger") {
    Player player({}, {360, 640});
    player.click("settings");
    const Point place = player.control("text-size-more").box.centre();
    for (const int size : {120, 150, 175, 200}) {
        player.click_at(place);
        CHECK(player.settings().preferences().text_size == size);
    }
}

TEST_CASE("A finger that starts on the volume scrolls if it goes up, and sets the volume if it goes across") {
    Player player({}, {360, 640});
    player.click("settings");
    const bool across = GENERATE(false, true);
    const Point from = player.control("volume").box.centre();
    const Point to = from + (across ? Point{-200, 0} : Point{0, -100});
    player.send(ui::PointerPressed{from, true});
    player.send(ui::PointerMoved{to});
    player.send(ui::PointerReleased{to});
    CHECK(player.settings().preferences().volume == (across ? 0 : 70));
    CHECK(player.page().scrollers().at(0).offset == (across ? 0 : 100));
}

TEST_CASE("With reduced motion a token is seen on each square of its move, and nowhere between") {
    Player player(launch(snakes::info(), {{1, 2}}, Speed::normal));
    reduce_motion(player);
    player.click("roll");
    const double beside_board = player.control("roll").box.x - 20;
    Places places = places_seen(player, "token 0");
    std::erase_if(places, [&](const auto& place) { return place.first > beside_board; });
    // Squares 1 to 4, and the ladder's top.
    CHECK(places.size() == 5);
}

TEST_CASE("With reduced motion dice and pegs appear where they stay, and a win has no confetti") {
    Player player(launch(elimination::info(), {{1, 2}}, Speed::normal));
    reduce_motion(player);
    player.click("roll");
    CHECK(places_seen(player, "die").size() == 2);
    player.settle();
    player.click("hole-1");
    const std::size_t pegs = player.pictures("yellow peg").size();
    CHECK(places_seen(player, "yellow peg").size() == pegs);

    for (const bool reduced : {false, true}) {
        ui::Page page({960, 720}, player.page().ruler(), 1, {}, {.reduced_motion = reduced});
        put_confetti(page, {0, 3});
        CHECK(page.canvas().marks.empty() == reduced);
    }
}

} // namespace pegs::test
