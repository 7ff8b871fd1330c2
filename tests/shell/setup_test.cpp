#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

constexpr const char* garden_board =
    R"({"name": "Garden", "squares": 20, "columns": 5, "ladders": [[3, 12]], "snakes": [[17, 6]]})";

} // namespace

TEST_CASE("The players and rules last chosen are remembered, and Play uses them") {
    const TempDir data;
    {
        Player player({}, usual_window, data.path());
        player.click_each({"setup-snakes", "name-1"});
        player.send(ui::TextTyped{"Zoë"});
        player.click_each({"add-player", "brain-3", "tab-rules", "preset-quick", "tab-aids", "own-dice"});
    }
    Player player({}, usual_window, data.path());
    CHECK(player.reads("Zoë, Player 2 and Pip Quick"));
    CHECK(player.chosen<snakes::Game>().seats[2].is_computer());
    CHECK(player.chosen<snakes::Game>().aids.own_dice);
    player.click("play-snakes");
    CHECK(player.traced("state", "squares") == "[1,1,1]");
}

TEST_CASE("Flags stand in for the last choice, and are not remembered") {
    const TempDir data;
    Player player({.setups = setups_of({SetupOf<snakes::Game>{.seats = plain_seats(4)}})}, usual_window,
                  data.path());
    player.click_each({"setup-elimination", "add-player", "menu", "play-snakes"});
    CHECK(player.traced("state", "squares") == "[1,1,1,1]");
    CHECK(data_folder(data.path()).load_settings().setups.at(&snakes::info()).seats.size() == 2);
}

TEST_CASE("There are one to eight seats, and no two have the same token") {
    Player player({});
    const std::vector<Seat>& seats = player.settings().chosen(elimination::info()).seats;
    player.click("setup-elimination");
    CHECK_FALSE(player.control("remove-1").enabled);
    player.click_each({"add-player", "token-1", "pick-2"});
    CHECK(seats[0].token == 1);
    CHECK(seats[1].token == 0);
    player.click_each({"remove-2", "add-player"});
    CHECK(seats[1].token == 0);
    while (player.offers("add-player")) {
        player.click("add-player");
    }
    CHECK(seats.size() == 8);
}

TEST_CASE("The rounds go up to 1000 in growing steps, and come down by the same ones") {
    Player player({});
    const auto rounds = [&] { return player.chosen<elimination::Game>().rules.rounds; };
    player.click_each({"setup-elimination", "tab-rules", "page-next"});
    std::vector<int> seen;
    while (player.control("rounds-more").enabled) {
        seen.push_back(rounds());
        player.click("rounds-more");
    }
    CHECK(rounds() == 1000);
    CHECK(seen.size() < 40);
    for (; !seen.empty(); seen.pop_back()) {
        player.click("rounds-less");
        CHECK(rounds() == seen.back());
    }
}

TEST_CASE("Rules with an obstacle say so at once, never start, and can be cured with one press") {
    Player player({});
    player.click_each({"setup-snakes", "tab-rules", "page-next", "enter-six", "page-previous", "sides-less"});
    CHECK(player.reads("it takes a six to leave"));
    CHECK_FALSE(player.control("play").enabled);
    player.click("menu");
    CHECK(player.reads("These rules need a change"));
    player.click("play-snakes");
    CHECK(player.screen() == "setup");
    player.click_each({"cure", "play"});
    CHECK(player.screen() == "snakes");
    CHECK(player.chosen<snakes::Game>().rules == snakes::Rules{.dice = {2, 5}});
}

TEST_CASE("A game under way keeps its own rules, in Help and on Restart") {
    Player player(launch(snakes::info(), {{3, 4}}));
    player.click_each({"roll", "menu", "setup-snakes", "add-player", "tab-rules", "preset-quick", "help"});
    CHECK(player.reads("Rules in force: Quick"));
    CHECK_FALSE(player.reads("bounce back"));
    player.click_each({"close", "play", "cancel", "menu", "continue-snakes", "help"});
    CHECK(player.reads("Rules in force: Classic"));
    player.click_each({"close", "restart", "confirm"});
    CHECK(player.traced("state", "squares") == "[1,1]");
}

TEST_CASE("Elimination asks before it is replaced only if several people play") {
    Player player(launch(elimination::info(), {}));
    player.click_each({"roll", "menu", "setup-elimination", "add-player", "play"});
    CHECK(player.screen() == "elimination");
    player.click_each({"roll", "restart"});
    CHECK(player.screen() == "confirm");
}

TEST_CASE("A dropped board is chosen, a refused one changes nothing, and the game is kept") {
    const TempDir files;
    Player player(launch(snakes::info(), {{3, 4}}));
    player.click("roll");
    player.drop(files.write("torn.json", "{\"ladders\": [],\n\"snakes\": oops}"));
    CHECK(player.screen() == "message");
    CHECK(player.reads("torn.json"));
    player.click("close");
    player.drop(files.write("vast.json", R"({"squares": 401, "ladders": [], "snakes": []})"));
    CHECK(player.reads("has 401 squares"));
    player.click("close");
    CHECK(player.screen() == "snakes");
    CHECK(player.chosen<snakes::Game>().rules == snakes::Rules{});

    player.drop(files.write("garden.json", garden_board));
    CHECK(player.control("board-5").label == "Garden");
    CHECK(player.chosen<snakes::Game>().rules.board.squares() == 20);
    player.click_each({"menu", "continue-snakes"});
    CHECK(player.traced("state", "squares") == "[8,1]");
}

TEST_CASE("The data folder's boards are on offer, and its refused files say why") {
    const TempDir data;
    std::filesystem::create_directory(data.path() / "boards");
    data.write("boards/garden.json", garden_board);
    data.write("boards/vast.json", R"({"squares": 401, "ladders": [], "snakes": []})");
    Player player({}, usual_window, data.path());
    player.click_each({"setup-snakes", "tab-board", "board-5"});
    CHECK(player.chosen<snakes::Game>().rules.board.name() == "Garden");
    CHECK(player.reads("has 401 squares"));
    CHECK_FALSE(player.offers("board-6"));
}

TEST_CASE("Unplayable rules in the settings file never reach the table") {
    const TempDir data;
    data_folder(data.path())
        .save_settings(
            {.setups =
                 setups_of({SetupOf<snakes::Game>{.rules = {.dice = {1, 7}, .enter = snakes::Enter::six}}})});
    std::string text = data.read("settings.json");
    data.write("settings.json", text.replace(text.find("1d7"), 3, "1d4"));
    Player player({}, usual_window, data.path());
    player.click("play-snakes");
    CHECK(player.screen() == "snakes");
    CHECK(player.chosen<snakes::Game>().rules == snakes::Rules{});
    CHECK(player.reads("could not be read"));
}

TEST_CASE("A notice outlasts a change of screen, holds nothing up, and goes by itself") {
    const TempDir data;
    data.write("settings.json", "{");
    Player player({}, usual_window, data.path());
    CHECK(player.reads("could not be read"));
    player.click("setup-elimination");
    CHECK(player.reads("could not be read"));
    CHECK_FALSE(player.stage().top().busy());
    player.wait(16);
    CHECK_FALSE(player.reads("could not be read"));
    CHECK_FALSE(player.stage().top().animated());
}

} // namespace pegs::test
