#include "player/player.hpp"

#include "store/formats.hpp"
#include "support/catch.hpp"
#include "table/soundtrack.hpp"

using namespace pegs;
using namespace pegs::test;

namespace {

using sound::Effect;
using Effects = std::vector<Effect>;

/// A player who notes each sound, with the time on the table's clock.
struct Hearer : Player {
    explicit Hearer(const Launch& launch) : Player(launch) {
        app().send_sounds_to([this](const sound::Cue& cue, double loudness) {
            effects.push_back(cue.effect);
            pitches.push_back(cue.pitch);
            times.push_back(stage().top().now());
            gain = loudness;
        });
    }

    void roll_and_listen() {
        press(ui::Key::space);
        settle();
        wait(0.5);
    }

    Effects effects;
    std::vector<double> pitches;
    std::vector<Seconds> times;
    double gain = 0;
};

auto within_a_step_of(Seconds time) {
    return Approx(time).margin(0.01);
}

} // namespace

TEST_CASE("The dice, each landing and the ladder sound with their animations, at every speed") {
    const auto [speed, pace] =
        GENERATE(std::pair{Speed::slow, 1.6}, std::pair{Speed::normal, 1.0}, std::pair{Speed::fast, 0.4});
    Hearer table(launch(snakes::info(), {{1, 2}}, speed));
    table.wait(1);
    CHECK(table.effects.empty());
    table.roll_and_listen();
    REQUIRE(table.effects == Effects{Effect::dice, Effect::hop, Effect::hop, Effect::hop, Effect::climb});
    CHECK(table.pitches == std::vector<double>{0, 0, 2, 4, 0});
    CHECK(table.times[0] == within_a_step_of(1));
    CHECK(table.times[1] == within_a_step_of(1 + 1.14 * pace));
    CHECK(table.times[3] == within_a_step_of(1 + 1.52 * pace));
    CHECK(table.times[4] == within_a_step_of(1 + 1.77 * pace));
}

TEST_CASE("An instant move makes one sound, and the computer's makes none") {
    SetupOf<snakes::Game> setup;
    setup.seats[1].brain = Brain::clever;
    Hearer table(snakes_table(setup, {{1, 2}, {1, 4}, {1, 2}, {1, 4}}, Speed::instant));
    table.roll_and_listen();
    table.roll_and_listen();
    CHECK(table.effects == Effects{Effect::climb, Effect::slide});
}

TEST_CASE("A child who counts hears the count after a wrong square, and the hops after the right one") {
    Hearer table(snakes_table({.aids = {.count_yourself = true}}, {{1, 3}}, Speed::normal));
    table.roll_and_listen();
    CHECK(table.effects == Effects{Effect::dice});
    table.click("square-30");
    table.wait(0.6);
    CHECK(table.pitches == std::vector<double>{0, 0, 2});
    table.click("square-5");
    table.wait(3);
    CHECK(table.pitches == std::vector<double>{0, 0, 2, 0, 2, 4, 5});
}

TEST_CASE("Hops that are too quick to tell apart are thinned, and the last is kept") {
    Soundtrack sounds;
    sounds.add_hops({0, 1.2}, 60);
    std::vector<double> pitches;
    for (int step = 0; step < 150; ++step) {
        if (const auto cue = sounds.take_due(step / 120.0)) {
            pitches.push_back(cue->pitch);
        }
    }
    CHECK(pitches.size() == 20);
    CHECK(pitches.back() == 24);
}

TEST_CASE("A peg knocks as it lands, and a stuck board ends in the gentle loss") {
    Hearer table(launch(elimination::info(), {{1, 1}, {1, 1}}, Speed::normal));
    table.roll_and_listen();
    const Seconds pegged_at = table.stage().top().now();
    table.type('9');
    table.type('2');
    table.settle();
    table.roll_and_listen();
    REQUIRE(table.effects == Effects{Effect::dice, Effect::peg, Effect::dice, Effect::loss});
    CHECK(table.times[1] == within_a_step_of(pegged_at + 0.16));
    CHECK(table.times[3] == within_a_step_of(table.times[2] + 0.9));
}

TEST_CASE("A race ends in the win, unless the computer has beaten people") {
    const int computers = GENERATE(0, 1, 2);
    SetupOf<snakes::Game> setup{.rules = {.board = snakes::Board("plain", 16, 4, {})}};
    for (int seat = 0; seat < computers; ++seat) {
        nth(setup.seats, seat).brain = Brain::clever;
    }
    Hearer table(snakes_table(setup, {{4, 6}, {1, 2}, {2, 3}}, Speed::instant));
    for (int turn = 0; turn < 3; ++turn) {
        table.settle();
        table.roll_and_listen();
    }
    REQUIRE(table.traced("state", "winners") == "[0]");
    CHECK(table.effects.back() == (computers == 1 ? Effect::loss : Effect::win));
}

TEST_CASE("A replay sounds like the game, and what is skipped is not heard") {
    MatchOf<snakes::Game> match({}, {1, {{1, 2}, {1, 4}}});
    for (int roll = 0; roll < 2; ++roll) {
        match.play(match.next_roll(Dice{}));
    }
    const TempDir folder;
    Hearer table({.speed = Speed::fast});
    table.drop(folder.write("game.json", store::save_text({match})));
    table.press(ui::Key::right);
    table.wait(2);
    table.press(ui::Key::right);
    table.press(ui::Key::home);
    table.wait(2);
    CHECK(table.effects ==
          Effects{Effect::dice, Effect::hop, Effect::hop, Effect::hop, Effect::climb, Effect::dice});
}

TEST_CASE("Sounds are as loud as the settings say, and mute makes none") {
    Hearer table(launch(snakes::info(), {}));
    table.settings().prefer(&store::Preferences::volume, 30);
    table.roll_and_listen();
    CHECK(table.gain == Approx(0.3));
    table.settings().prefer(&store::Preferences::muted, true);
    table.roll_and_listen();
    CHECK(table.effects.size() == 1);
}

TEST_CASE("Moving the volume plays a sample at the new volume") {
    Hearer menu(Launch{});
    menu.app().open_settings();
    menu.send(ui::WindowChanged{});
    menu.click("volume");
    CHECK(menu.effects == Effects{Effect::hop});
    CHECK(menu.gain == Approx(0.5));
}
