#include "player/player.hpp"
#include "support/catch.hpp"

#include <set>

namespace pegs::test {
namespace {

/// Each picture, with its place, that is seen in so many seconds.
std::set<std::string> film(Player& player, Seconds length) {
    std::set<std::string> seen;
    for (int frame = 0; frame < length * 20; ++frame) {
        for (const ui::Picture& picture : player.pictures("")) {
            seen.insert(fmt::format("{} at {} {}", picture.key, picture.origin.x, picture.origin.y));
        }
        player.wait(0.05);
    }
    return seen;
}

bool stirs(Player& player) {
    const std::set<std::string> first = film(player, 0.05);
    return film(player, 3) != first;
}

bool shows(const std::set<std::string>& seen, const std::string& part) {
    return std::ranges::any_of(seen,
                               [&](const std::string& one) { return one.find(part) != std::string::npos; });
}

std::string first_token(draw::Mood mood) {
    return fmt::format("token 0 true 0 {} ", static_cast<int>(mood));
}

} // namespace

TEST_CASE("The menu and the tables stir, and fall still ten seconds after the last input") {
    Player player(GENERATE(Launch{}, launch(snakes::info(), {}, Speed::normal),
                           elimination_table({.seats = plain_seats(2)}, {}, Speed::normal)));
    CHECK(stirs(player));
    CHECK(player.stage().animated());
    CHECK(player.stage().settled());
    player.wait(7);
    player.send(ui::Woken{});
    CHECK_FALSE(player.stage().animated());
    CHECK_FALSE(stirs(player));
    player.send(ui::PointerMoved{});
    CHECK(stirs(player));
}

TEST_CASE("Nothing stirs under reduced motion or at instant speed") {
    const bool reduced = GENERATE(false, true);
    Launch start = GENERATE(Launch{}, launch(snakes::info(), {}));
    start.speed = reduced ? Speed::normal : Speed::instant;
    Player player(start);
    player.settings().prefer(&store::Preferences::reduced_motion, reduced);
    player.finish_work();
    CHECK_FALSE(player.stage().animated());
    CHECK_FALSE(stirs(player));
}

TEST_CASE("A token is pleased on a ladder and dizzy after a snake, which notices, gulps and wriggles") {
    const bool reduced = GENERATE(false, true);
    Player player(snakes_table({.seats = plain_seats(1)}, {{1, 2}, {1, 2}}, Speed::normal));
    player.settings().prefer(&store::Preferences::reduced_motion, reduced);
    player.click("roll");
    const std::set<std::string> climb = film(player, 3.5);
    CHECK(shows(climb, first_token(draw::Mood::pleased)) != reduced);
    CHECK_FALSE(shows(climb, first_token(draw::Mood::dizzy)));
    player.click("roll");
    const std::set<std::string> slide = film(player, 3.5);
    for (const std::string& part : {first_token(draw::Mood::dizzy), std::string("stir 17 0"),
                                    std::string("stir 17 3"), std::string("bulge")}) {
        CHECK(shows(slide, part) != reduced);
    }
}

TEST_CASE("Where anyone counts for themselves the odds start hidden, and one tap shows them") {
    Player player(snakes_table({.seats = {{}, {"", 1, Brain::human, {.count_yourself = true}}}}, {}));
    player.finish_work();
    CHECK_FALSE(player.reads("%"));
    player.click("odds");
    player.finish_work();
    CHECK(player.reads("%"));
}

} // namespace pegs::test
