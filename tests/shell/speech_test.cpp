#include "player/player.hpp"

#include "support/catch.hpp"

namespace pegs::test {
namespace {

using Sentences = std::vector<std::string>;

TEST_CASE("A roll is said once its move has played out, and is in the trace") {
    Player player(launch(snakes::info(), {{3, 5}}, Speed::normal));
    player.heard();
    player.click("roll");
    CHECK(player.heard().empty());
    player.settle();
    CHECK(player.heard() == Sentences{"Player 1 rolled 3 + 5 and climbs to 31!"});
    CHECK(player.traced("say", "text") == R"("Player 1 rolled 3 + 5 and climbs to 31!")");
}

TEST_CASE("Elimination says each roll, peg, refusal and result") {
    Player player(launch(elimination::info(), {{1, 1}, {1, 1}}));
    player.heard();
    const auto after = [&](const char* id) {
        player.click(id);
        player.settle();
        return player.heard();
    };
    CHECK(after("hole-2") == Sentences{"Roll the dice first."});
    CHECK(after("roll") ==
          Sentences{"Player 1 rolled 1 + 1. 2 to go. Open holes: 1, 2, 3, 4, 5, 6, 7, 8, 9 and 10."});
    CHECK(after("hole-9") == Sentences{"9 is too big: only 2 to go."});
    CHECK(after("hint") == Sentences{"Best move: 2"});
    CHECK(after("hole-2") == Sentences{"Player 1 pegs hole 2. Open holes: 1, 3, 4, 5, 6, 7, 8, 9 and 10."});
    CHECK(after("roll") ==
          Sentences{"Player 1 rolled 1 + 1. The open holes 1, 3, 4, 5, 6, 7, 8, 9 and 10 cannot make 2.",
                    "Player 1 scores 53.", "Par is 53: best play with the same dice.", "The game is over."});
}

TEST_CASE("P reads the position, and changes nothing") {
    Player player(launch(snakes::info(), {{3, 5}}));
    player.click("roll");
    player.settle();
    player.heard();
    const int states = player.count_traced("state");
    player.type('p');
    CHECK(player.heard() ==
          Sentences{"Round 1, Player 2 to roll. Player 1 is on square 31. Player 2 is on square 1. A ladder "
                    "from 4 up to 14. A ladder from 9 up to 31. The goal is square 100."});
    CHECK(player.count_traced("state") == states);
}

TEST_CASE("A child who counts is not told the answer") {
    Player player(snakes_table({.aids = {.count_yourself = true}}, {{1, 2}}));
    player.heard();
    player.click("roll");
    player.settle();
    CHECK(player.heard() == Sentences{"Player 1 rolled 1 + 2. Where will you land?"});
}

TEST_CASE("A control can be focused, pressed and filled by its id") {
    Player player({.speed = Speed::instant});
    player.send(ui::ControlPressed{"no-such-control"});
    player.send(ui::ControlFocused{"setup-snakes"});
    player.press(ui::Key::enter);
    player.send(ui::ControlFilled{"name-1", "Zoë\n"});
    CHECK(player.chosen<snakes::Game>().seats[0].name == "Zoë");
    player.send(ui::ControlFilled{"name-1", std::string(50, 'a')});
    CHECK(player.chosen<snakes::Game>().seats[0].name == std::string(40, 'a'));
    player.send(ui::ControlFilled{"name-1", ""});
    CHECK(player.chosen<snakes::Game>().seats[0].name.empty());
    player.send(ui::ControlPressed{"tab-rules"});
    CHECK(player.control("tab-rules").meaning.value == 1);
    CHECK(player.control("tab-players").meaning.value == 0);
}

TEST_CASE("A table says whose move it is, and a stepper its new value") {
    Player player({.speed = Speed::instant});
    player.click("play-snakes");
    CHECK(player.heard() == Sentences{"Round 1, Player 1 to roll."});
    CHECK(player.page().title == "Snakes and Ladders");
    player.click_each({"menu", "workshop", "squares-less"});
    CHECK(player.heard() == Sentences{"90"});
}

TEST_CASE("A hole that is off says why, when it is pressed by its id") {
    Player player(launch(elimination::info(), {{1, 1}}));
    player.click("roll");
    player.heard();
    player.send(ui::ControlPressed{"hole-9"});
    CHECK(player.heard() == Sentences{"9 is too big: only 2 to go."});
}

TEST_CASE("A row is read from the left, in whatever order it is drawn") {
    Player player({.speed = Speed::instant});
    ui::Page page = player.page().overlay(0, {});
    page.read_out("title", {200, 0, 100, 20});
    page.read_out("total", {200, 30, 100, 20});
    page.read_out("name", {0, 30, 100, 20});
    page.read_as("chart", [&] { page.read_out("tick", {0, 60, 100, 20}); });
    CHECK(mapped(page.readings(), &ui::Reading::text) == Sentences{"title", "name", "total", "chart"});
}

TEST_CASE("A pointer that the system takes presses nothing") {
    Player player({.speed = Speed::instant});
    const Point at = player.control("settings").box.centre() * player.stage().scale();
    player.send(ui::PointerPressed{at, true});
    player.send(ui::PointerTaken{});
    player.send(ui::PointerReleased{at});
    CHECK(player.screen() == "menu");
}

} // namespace
namespace {

/// Notes what the voice is given, with a ! before what interrupts.
struct Listener {
    explicit Listener(Player& player) {
        player.app().speak_with(
            {[] { return true; },
             [this](const std::string& text, const std::string& language, bool interrupts) {
                 CHECK(language == "en");
                 heard.push_back((interrupts ? "!" : "") + text);
             }});
    }
    std::vector<std::string> take() { return std::exchange(heard, {}); }

    std::vector<std::string> heard;
};

} // namespace

TEST_CASE("The voice is silent until it is asked for, and then names the focused control") {
    Player player({});
    Listener voice(player);
    player.click_each({"settings", "speed-fast"});
    CHECK(voice.take().empty());
    player.click("voice");
    CHECK(voice.take() == Sentences{"!Voice, On"});
    player.press_each({ui::Key::tab, ui::Key::tab});
    CHECK(voice.take() == Sentences{"!Voice, On", "!High contrast, Off"});
    CHECK(player.traced("say", "text") == R"("High contrast, Off")");
    // A screen reader finds the focus for itself.
    CHECK(player.heard().empty());
}

TEST_CASE("The voice counts the squares and tells the turn, and the computer waits for it") {
    SetupOf<snakes::Game> setup{.seats = plain_seats(2)};
    setup.seats[1].brain = Brain::easy;
    Player player(snakes_table(setup, {{1, 2}, {1, 3}}, Speed::normal));
    Listener voice(player);
    player.settings().prefer(&store::Preferences::voice, true);
    player.heard();
    player.click("roll");
    while (voice.heard.size() < 5) {
        player.wait(0.1);
    }
    CHECK(voice.take() == Sentences{"!Player 1 rolled 1 + 2.", "1", "2", "3", player.heard().at(0)});
    player.finish_work();
    player.wait(1.5);
    CHECK(player.match<snakes::Game>().moves().size() == 1);
    player.settle();
    CHECK(player.match<snakes::Game>().moves().size() == 2);
}

TEST_CASE("Without a voice the switch stays off, and a message says what is missing") {
    Player player({});
    player.app().speak_with({.advice = "Install speech-dispatcher."});
    player.click_each({"settings", "voice"});
    CHECK(player.reads("speech-dispatcher"));
    CHECK_FALSE(player.settings().preferences().voice);
}

TEST_CASE("The voice names a new screen, reads a dialog, and reads any page for P") {
    Player player({});
    Listener voice(player);
    player.settings().prefer(&store::Preferences::voice, true);
    player.click("settings");
    CHECK(voice.take() == Sentences{"!Settings"});
    player.type('p');
    CHECK_THAT(voice.take().at(0), Catch::Contains("Black, white and firm lines."));
    player.click_each({"back", "help"});
    CHECK_THAT(voice.take().back(), Catch::StartsWith("!How to play. Roll and move. Take turns"));
}

} // namespace pegs::test
