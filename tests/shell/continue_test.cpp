#include "player/player.hpp"

#include "store/formats.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

/// Makes one move as a person might, or waits for one of the computer's. Returns false at the end.
bool move_once(Player& player) {
    const int states = player.count_traced("state");
    const auto moved = [&] { return player.count_traced("state") > states; };
    while (player.stage().top().busy() && !moved()) {
        player.finish_work();
        player.wait(ui::step_length);
    }
    if (!moved()) {
        player.press(ui::Key::space);
    }
    for (const char key : std::string_view("123456789")) {
        if (!moved()) {
            player.type(key);
        }
    }
    return moved();
}

std::string slot_without_time(const TempDir& data, const std::string& id) {
    return store::save_text({store::read_save(data.path() / "saves" / (id + ".json"), both_games()).match});
}

TEST_CASE("A game that is closed after every move goes just as one that is not") {
    Launch start = launch(*GENERATE(&snakes::info(), &elimination::info()), {{6, 6}, {6, 6}, {6, 5}});
    const std::vector<Seat> seats{{"", 0}, {"", 1, Brain::easy}};
    start.setups = setups_of({SetupOf<snakes::Game>{{.again = snakes::Again::six, .choose = true}, seats},
                              SetupOf<elimination::Game>{{.rounds = 3}, seats}});
    const std::string id(start.game->id);
    const TempDir unbroken;
    const TempDir broken;
    Player steady(start, usual_window, unbroken.path());
    move_once(steady);
    std::optional<Player> fitful(std::in_place, start, usual_window, broken.path());
    move_once(*fitful);
    for (int move = 1; move < 24; ++move) {
        CAPTURE(id, move);
        fitful.emplace(Launch{.cup = {99}, .speed = Speed::instant}, usual_window, broken.path());
        fitful->click("continue-" + id);
        REQUIRE(fitful->traced("state", "to_move") == steady.traced("state", "to_move"));
        REQUIRE(move_once(steady));
        REQUIRE(move_once(*fitful));
        REQUIRE(slot_without_time(broken, id) == slot_without_time(unbroken, id));
    }
}

TEST_CASE("Continue asks for a count only if it was still owed") {
    const TempDir data;
    Launch start = launch(snakes::info(), {{3, 5}});
    start.setups.insert_or_assign(&snakes::info(), SetupOf<snakes::Game>{.aids = {.count_yourself = true}});
    Player(start, usual_window, data.path()).click("roll");
    for (const bool owed : {true, false}) {
        Player player({.speed = Speed::instant}, usual_window, data.path());
        CHECK(player.reads(owed ? "Round 1, Player 1 to move" : "Round 1, Player 2 to roll"));
        player.click("continue-snakes");
        REQUIRE(player.offers("square-9") == owed);
        if (owed) {
            player.click("square-9");
        }
        CHECK(player.reads("climbs to 31!"));
    }
}

TEST_CASE("Continue names the round and the player of an Elimination match") {
    Launch start = launch(elimination::info(), {{3, 5}});
    start.setups.insert_or_assign(&elimination::info(),
                                  SetupOf<elimination::Game>{{.rounds = 3}, plain_seats(2)});
    Player player(start);
    player.click_each({"roll", "menu"});
    CHECK(player.reads("Round 1, Player 1 to move"));
}

TEST_CASE("A game begun by the command line leaves the saved one alone until its first move") {
    const TempDir data;
    Player(launch(snakes::info(), {{3, 5}}), usual_window, data.path()).click("roll");
    const std::string old = data.read("saves/snakes.json");
    {
        Player player(launch(snakes::info(), {{1, 4}}), usual_window, data.path());
        CHECK(player.traced("state", "squares") == "[1,1]");
        player.click("menu");
        player.click("continue-snakes");
        CHECK(player.traced("state", "squares") == "[31,1]");
    }
    CHECK(data.read("saves/snakes.json") == old);
    Player(launch(snakes::info(), {{1, 4}}), usual_window, data.path()).click("roll");
    CHECK(data.read("saves/unfinished/snakes-1.json") == old);
}

TEST_CASE("The dice of the command line wait for the next new game, which ends the saved one") {
    const TempDir data;
    Player(launch(snakes::info(), {{3, 5}}), usual_window, data.path()).click("roll");
    Player player({.cup = {77, {{1, 4}}}, .speed = Speed::instant}, usual_window, data.path());
    player.click("continue-snakes");
    player.click("roll");
    player.click("restart");
    player.click("confirm");
    CHECK_FALSE(Player({}, usual_window, data.path()).offers("continue-snakes"));
    CHECK(player.app().session(snakes::info()).match().cup().seed == 77);
    player.click("roll");
    CHECK(player.traced("state", "squares") == "[6,1]");
}

TEST_CASE("Play goes on, with a notice, where nothing can be saved") {
    const TempDir data;
    Player player(launch(snakes::info(), {{3, 5}, {1, 4}}), usual_window, data.write("file", "") / "in");
    player.click("roll");
    CHECK(player.reads("not being saved"));
    player.wait(16);
    player.click("roll");
    CHECK_FALSE(player.reads("not being saved"));
    CHECK(player.traced("state", "squares") == "[31,6]");
}

TEST_CASE("Notices show together, and the news that saving works again replaces the warning") {
    const TempDir data;
    data.write("settings.json", "{");
    const auto obstacle = data.write("saves", "");
    Player player(launch(snakes::info(), {{3, 5}, {1, 4}}), usual_window, data.path());
    player.click("roll");
    CHECK(player.reads("could not be read"));
    CHECK(player.reads("not being saved"));
    std::filesystem::remove(obstacle);
    player.click("roll");
    CHECK(player.reads("could not be read"));
    CHECK(player.reads("being saved again"));
    CHECK_FALSE(player.reads("not being saved"));
}

} // namespace
} // namespace pegs::test
