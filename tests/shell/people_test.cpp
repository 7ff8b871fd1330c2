#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

Launch quick_menu(std::vector<Roll> rolls = {}) {
    return {.cup = {1, std::move(rolls)}, .speed = Speed::instant};
}

void write_name(Player& player, const std::string& field, const std::string& name) {
    player.click(field);
    player.press(ui::Key::select_all);
    for (const char letter : name) {
        player.send(ui::TextTyped{std::string(1, letter)});
    }
}

} // namespace

TEST_CASE("One click on the robot starts a game against it, and changes no choice") {
    Player player(quick_menu({{1, 2}, {2, 3}}));
    const std::string game = GENERATE("snakes", "elimination");
    const GameInfo& info = game == "snakes" ? snakes::info() : elimination::info();
    player.click("versus-" + game);
    CHECK(player.screen() == game);
    CHECK(player.app().session(info).match().setup().seats == Seats{{}, {"", 1, Brain::easy}});
    CHECK(player.reads("Pip"));
    CHECK(player.settings().chosen(info) == info.usual());
}

TEST_CASE("Levels are offered only where there is a choice to make") {
    Player player(quick_menu());
    player.click("setup-snakes");
    CHECK(player.offers("robot-1"));
    CHECK_FALSE(player.offers("robot-3"));
    CHECK_FALSE(player.reads("Easy"));
    player.click_each({"brain-2", "brain-2"});
    CHECK(player.chosen<snakes::Game>().seats == plain_seats(2));
    player.click_each({"tab-rules", "choose", "tab-players", "robot-3", "robot-3"});
    CHECK(words::player_names(player.chosen<snakes::Game>().seats) ==
          std::vector<std::string>{"Player 1", "Player 2", "Nova", "Nova 2"});
    player.click_each({"menu", "versus-snakes"});
    CHECK(player.match<snakes::Game>().setup().seats.back().brain == Brain::perfect);
}

TEST_CASE("A person is remembered with their token and aids, and seated in the other game with one tap") {
    const TempDir data;
    {
        Player player(quick_menu(), usual_window, data.path());
        player.click("setup-snakes");
        write_name(player, "name-2", "Mia");
        player.click_each({"token-2", "pick-7", "aids-2", "count-yourself", "take-back", "close", "menu"});
        CHECK(player.settings().people() == People{{"Mia", 6, {true, false, true}}});
    }
    Player player(quick_menu(), usual_window, data.path());
    player.click_each({"setup-elimination", "person-1"});
    CHECK(player.chosen<elimination::Game>().seats == Seats{{"Mia", 6, Brain::human, {true, false, true}}});
    CHECK_FALSE(player.offers("person-1"));
    player.click_each({"tab-aids", "guard"});
    CHECK(player.chosen<snakes::Game>().seats == Seats{{}, {"Mia", 6, Brain::human, {true, true, true}}});
}

TEST_CASE("Typing another name seats another person, and the first keeps what was theirs") {
    Player player(quick_menu());
    player.click("setup-elimination");
    write_name(player, "name-1", "Mia");
    player.click_each({"aids-1", "guard", "close"});
    write_name(player, "name-1", "Miala");
    player.click("menu");
    CHECK(player.settings().people() == People{{"Mia", 0, {.guard = true}}, {"Miala", 1}});
    player.click("setup-elimination");
    write_name(player, "name-1", "Mia");
    CHECK(player.chosen<elimination::Game>().seats.front().aids.guard);
    player.click_each({"aids-1", "forget", "confirm", "menu"});
    CHECK(player.settings().people() == People{{"Miala", 1}});
}

TEST_CASE("Typing the name of somebody who is seated changes nothing of theirs") {
    Player player(quick_menu());
    player.click("setup-snakes");
    write_name(player, "name-2", "Ann");
    player.click_each({"menu", "setup-snakes"});
    write_name(player, "name-1", "Anna");
    CHECK(player.settings().people() == People{{"Ann", 1}});
    CHECK(player.chosen<snakes::Game>().seats.back() == Seat{"Ann", 1});
}

TEST_CASE("Typing through a remembered name leaves the seat its token and aids") {
    Player player(quick_menu());
    player.click("setup-snakes");
    write_name(player, "name-1", "Tom");
    player.click_each({"menu", "setup-snakes", "token-2", "pick-6", "aids-2", "count-yourself", "close"});
    write_name(player, "name-2", "Tommy");
    CHECK(player.chosen<snakes::Game>().seats ==
          Seats{{"Tom", 0}, {"Tommy", 5, Brain::human, {.count_yourself = true}}});
}

TEST_CASE("Somebody who has picked a token is remembered, though their name is then typed over") {
    Player player(quick_menu());
    player.click("setup-snakes");
    write_name(player, "name-1", "Mia");
    player.click_each({"token-1", "pick-7"});
    write_name(player, "name-1", "Tom");
    CHECK(player.settings().people() == People{{"Mia", 6}});
    CHECK(player.chosen<snakes::Game>().seats.front() == Seat{"Tom", 0});
}

TEST_CASE("Play again has a person's name and aids as they are now") {
    Player player(quick_menu({{1, 1}}));
    player.click("setup-elimination");
    write_name(player, "name-1", "Mia");
    player.click_each({"play", "roll", "menu", "setup-elimination", "aids-1", "guard"});
    write_name(player, "rename", "Maria");
    player.click_each({"close", "menu", "continue-elimination", "hole-1", "play-again"});
    CHECK(player.match<elimination::Game>().setup().seats ==
          Seats{{"Maria", 0, Brain::human, {.guard = true}}});
}

TEST_CASE("The child counts and the parent does not, in whatever order they sit") {
    Player player(quick_menu({{2, 3}, {2, 4}}));
    player.click_each({"setup-snakes", "aids-1", "count-yourself", "close", "earlier-2", "play", "roll"});
    CHECK(mapped(player.match<snakes::Game>().setup().seats, &Seat::token) == std::vector{1, 0});
    CHECK_FALSE(player.offers("square-6"));
    player.click("roll");
    CHECK(player.offers("square-7"));
}

TEST_CASE("Statistics follow a person to another name, which must be free") {
    Player player(quick_menu({{1, 1}, {1, 1}}));
    player.click("setup-elimination");
    write_name(player, "name-1", "Tom");
    player.click("menu");
    player.click("setup-elimination");
    write_name(player, "name-1", "Mai");
    player.click_each({"play", "roll", "hole-1", "menu", "setup-elimination", "aids-1"});
    write_name(player, "rename", "Tom");
    CHECK(player.reads("Somebody else has that name."));
    write_name(player, "rename", "Mia");
    player.click_each({"close", "play", "roll", "hole-1"});
    const auto games = history_in(player.data() / "history").list().finish().games;
    const store::Statistics found =
        store::statistics(games, elimination::info(), store::Standing::scripted, player.settings().people());
    REQUIRE(found.players.size() == 1);
    CHECK(found.players[0].seat.name == "Mia");
    CHECK(found.players[0].played == 2);
}

TEST_CASE("The players of 1.0 become people, with the aids that their table had") {
    const TempDir data;
    std::filesystem::copy(PEGS_SAMPLES "/samples/settings-format-1.json", data.path() / "settings.json");
    Player player(quick_menu(), usual_window, data.path());
    CHECK(player.settings().people() == People{{"Ёжик", 7, {.count_yourself = true}}});
}

TEST_CASE("A player who had other aids in each game of 1.0 has them all in both") {
    const TempDir data;
    data.write("settings.json",
               R"({"format": 1, "snakes": {"seats": [{"name": "Papa"}], "aids": {"count_yourself": true}},
        "elimination": {"seats": [{"name": "Papa", "token": 4}], "aids": {"guard": true}}})");
    Player player(quick_menu(), usual_window, data.path());
    CHECK(player.chosen<snakes::Game>().seats == Seats{{"Papa", 0, Brain::human, {true, true}}});
    CHECK(player.chosen<elimination::Game>().seats == Seats{{"Papa", 4, Brain::human, {true, true}}});
}

TEST_CASE("The large buttons keep a game, and the one that ends it is small and lies elsewhere") {
    Player player(quick_menu({{1, 2}}), GENERATE(Size{1280, 720}, Size{360, 640}));
    const Point play = player.control("play-snakes").box.centre();
    player.click_each({"play-snakes", "roll", "menu"});
    CHECK(player.control("continue-snakes").box.contains(play));
    const Point fresh = player.control("play-snakes").box.centre();
    player.click("play-snakes");
    CHECK(player.control("confirm").box.w < player.control("cancel").box.w / 2);
    CHECK_FALSE(player.control("confirm").box.contains(fresh));
}

TEST_CASE("A replaced game is in History, comes back with one tap, and leaves the other there") {
    Player player(quick_menu({{1, 2}, {2, 3}}));
    player.click_each({"play-snakes", "roll", "restart", "confirm", "roll"});
    for (const char* squares : {"[14,1]", "[6,1]"}) {
        player.click_each({"menu", "history"});
        player.settle();
        CHECK_FALSE(player.offers("unfinished-2"));
        player.click("unfinished-1");
        CHECK(player.screen() == "snakes");
        CHECK(player.traced("state", "squares") == squares);
    }
}

TEST_CASE("A game that comes back from History still waits to be counted out") {
    const bool counted = GENERATE(false, true);
    Player player(snakes_table({.aids = {.count_yourself = true}}, {{2, 3}}));
    player.click("roll");
    if (counted) {
        player.click("square-6");
    }
    player.click_each({"restart", "confirm", "menu", "history"});
    player.settle();
    player.click("unfinished-1");
    CHECK(player.reads("Where will you land?") != counted);
    CHECK(player.app().session(snakes::info()).count_is_owed() != counted);
}

TEST_CASE("A replaced game says whose it is") {
    Player player(snakes_table({.seats = {{"Mia"}, {"Tom", 1}}}, {{2, 3}}),
                  GENERATE(Size{1280, 720}, Size{360, 640}));
    player.click_each({"roll", "restart", "confirm", "menu", "history"});
    player.settle();
    CHECK(player.reads("Mia and Tom"));
}

TEST_CASE("The menu leads back to an ending only while it can be played on or taken back") {
    const snakes::Rules one_roll{.board = {"Short", 12, 4, {}}};
    SECTION("Play on") {
        Player player(snakes_table({one_roll, plain_seats(2)}, {{5, 6}, {5, 6}}));
        player.click_each({"roll", "menu"});
        CHECK_FALSE(player.offers("continue-snakes"));
        player.click_each({"last-snakes", "play-on", "roll", "menu"});
        CHECK(player.match<snakes::Game>().game().places() == std::vector{0, 1});
        CHECK_FALSE(player.offers("last-snakes"));
    }
    SECTION("Take back") {
        const bool aided = GENERATE(false, true);
        Player player(elimination_table({.aids = {.take_back = aided}}, {{1, 1}}));
        player.click_each({"roll", "hole-1", "menu"});
        REQUIRE(player.offers("last-elimination") == aided);
        if (aided) {
            player.click_each({"last-elimination", "undo", "hole-2"});
            CHECK(player.traced("state", "status") == "\"roll\"");
        }
    }
    SECTION("A winning move that is not yet counted out") {
        Player player(snakes_table({one_roll, plain_seats(2), {.count_yourself = true}}, {{5, 6}}));
        player.click_each({"roll", "menu"});
        CHECK_FALSE(player.offers("last-snakes"));
        player.click_each({"continue-snakes", "square-12"});
        CHECK(player.reads("Player 1 wins!"));
    }
}

} // namespace pegs::test
