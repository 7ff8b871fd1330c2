#include "player/player.hpp"

#include "games/snakes/boards/board_file.hpp"
#include "store/formats.hpp"
#include "store/history/history.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <map>

using namespace pegs;
using namespace pegs::test;

namespace {

namespace fs = std::filesystem;

MatchOf<snakes::Game> recorded_race(Seed seed = 7) {
    return played_out<snakes::Game>({}, 2, seed);
}

MatchOf<snakes::Game> race_begun(const SetupOf<snakes::Game>& setup = {}) {
    MatchOf<snakes::Game> match(setup, {5});
    for (int roll = 0; roll < 3; ++roll) {
        match.play(match.next_roll(match.game().dice_on_offer().front()));
    }
    return match;
}

void drop_text(Player& player, const std::string& text) {
    const TempDir folder;
    const fs::path file = folder.path() / "game.json";
    write_file(file, text);
    player.drop(file);
    CHECK(read_file(file, store::largest_save_file) == text);
}

void drop_match(Player& player, const Match& match) {
    drop_text(player, store::save_text({match}));
}

bool at_move(Player& player, std::size_t move, std::size_t of) {
    return player.reads("Move " + std::to_string(move) + " of " + std::to_string(of));
}

std::map<fs::path, std::string> files_under(const fs::path& folder) {
    std::map<fs::path, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path()] = read_file(entry.path(), store::largest_save_file);
        }
    }
    return files;
}

void open_history_screen(Player& player) {
    player.click("history");
    player.settle();
}

} // namespace

TEST_CASE("History opens before the games are read, and says when there are none") {
    Player player({});
    player.click("history");
    CHECK(player.screen() == "history");
    CHECK(player.reads("Fetching the games"));
    player.settle();
    CHECK(player.reads("No games yet"));
    CHECK_FALSE(player.offers("clear"));
    player.press(ui::Key::escape);
    CHECK(player.screen() == "menu");
}

TEST_CASE("History lists the newest game first, and Back returns to the same page") {
    const TempDir data;
    const store::History history = history_in(data.path() / "history");
    for (Seed seed = 1; seed <= 30; ++seed) {
        history.add({recorded_race(seed), static_cast<Timestamp>(seed) * 100'000});
    }
    Player player({}, usual_window, data.path());
    open_history_screen(player);
    player.click("game-1");
    CHECK(player.reads("Seed 30"));
    player.click("back");
    const Rect slider = player.control("page-slider").box;
    player.click_at({slider.centre().x, slider.bottom() - 1});
    player.click("game-30");
    CHECK(player.control("copy-seed").label == "Seed 1");
    player.press(ui::Key::escape);
    CHECK(player.offers("game-30"));
}

TEST_CASE("History marks a practice game, tells of a damaged file, and is cleared only after asking") {
    const TempDir data;
    const store::History history = history_in(data.path() / "history");
    const MatchOf<snakes::Game> race = recorded_race();
    history.add({race.taken_back_to(race.moves().size()), 1'749'988'800});
    write_file(data.path() / "history/1-torn.json", R"({"format": 1, "ga)");
    Player player({}, usual_window, data.path());
    open_history_screen(player);
    CHECK(player.reads("Practice"));
    CHECK(player.reads("Jun 2025"));
    CHECK(player.reads("Player " + std::to_string(race.game().winners().front() + 1)));
    CHECK(player.reads("torn"));
    player.click("clear");
    player.click("cancel");
    CHECK(history.list().finish().games.size() == 1);
    player.click("clear");
    player.click("confirm");
    player.settle();
    CHECK(player.reads("No games yet"));
    CHECK(history.list().finish().games.empty());
}

TEST_CASE("A replay steps, plays, pauses and stops at the end") {
    const MatchOf<snakes::Game> race = recorded_race();
    const std::size_t moves = race.moves().size();
    Player player(launch(elimination::info(), {}));
    drop_match(player, race);
    REQUIRE(player.screen() == "replay");
    CHECK_FALSE(player.control("step-back").enabled);
    CHECK_FALSE(player.offers("roll"));
    player.click("step-on");
    player.click("step-on");
    player.click("step-back");
    CHECK(at_move(player, 1, moves));
    player.press(ui::Key::space);
    player.wait(0.5);
    player.click("play-pause");
    player.wait(2);
    CHECK(at_move(player, 3, moves));
    player.click("play-pause");
    player.wait(static_cast<double>(moves));
    CHECK(at_move(player, moves, moves));
    CHECK(player.reads("wins!"));
    CHECK_FALSE(player.stage().top().animated());
    player.click("review");
    CHECK(player.screen() == "review");
}

TEST_CASE("The scrubber follows a drag beyond its box, and the arrow keys") {
    const MatchOf<snakes::Game> race = recorded_race();
    const std::size_t moves = race.moves().size();
    Player player({});
    drop_match(player, race);
    player.send(ui::PointerPressed{player.control("scrubber").box.centre() + Point{0.1, 0}});
    CHECK(at_move(player, (moves + 1) / 2, moves));
    player.send(ui::PointerMoved{{1279, 600}});
    CHECK(at_move(player, moves, moves));
    player.send(ui::PointerReleased{{1279, 600}});
    player.send(ui::PointerMoved{{0, 600}});
    player.press(ui::Key::left);
    CHECK(at_move(player, moves - 1, moves));
    player.press(ui::Key::home);
    player.press(ui::Key::left);
    player.press(ui::Key::right);
    CHECK(at_move(player, 1, moves));
}

TEST_CASE("A replay takes no moves, solves nothing, and leaves the game in progress and its files alone") {
    const TempDir data;
    Player player(launch(elimination::info(), {}), usual_window, data.path());
    player.click("roll");
    player.finish_work();
    const auto files = files_under(data.path());
    const auto state = words::state_of_play(player.app().session(elimination::info()));
    const MatchOf<elimination::Game> match = played_out<elimination::Game>({}, 2, 3);
    drop_match(player, match);
    for (std::size_t move = 0; move < match.moves().size(); ++move) {
        for (const char key : std::string("1234567890oh")) {
            player.type(key);
        }
        player.click("hole-1");
        REQUIRE(at_move(player, move, match.moves().size()));
        CHECK_FALSE(player.offers("hint"));
        player.click("step-on");
    }
    CHECK_FALSE(player.offers("play-again"));
    player.click("back");
    player.finish_work();
    CHECK(player.screen() == "elimination");
    CHECK(words::state_of_play(player.app().session(elimination::info())) == state);
    CHECK(files_under(data.path()) == files);
}

TEST_CASE("In a replay no computer moves by itself, and nobody has to count") {
    SetupOf<snakes::Game> setup;
    setup.seats[1].brain = Brain::easy;
    setup.aids.count_yourself = true;
    Player player({});
    drop_match(player, race_begun(setup));
    player.click("step-on");
    player.wait(10);
    CHECK(at_move(player, 1, 3));
    CHECK_FALSE(player.reads("Where will you land?"));
}

TEST_CASE("Play on takes up an unfinished game, asking before it replaces another") {
    Player player(launch(snakes::info(), {}));
    player.click("roll");
    drop_match(player, race_begun());
    CHECK_FALSE(player.offers("review"));
    player.click("play-on");
    player.click("confirm");
    CHECK(player.screen() == "snakes");
    CHECK(player.app().session(snakes::info()).match().cup().seed == 5);
    const std::vector<int> squares = race_begun().game().squares();
    CHECK(player.traced("state", "squares") ==
          "[" + std::to_string(squares[0]) + "," + std::to_string(squares[1]) + "]");
}

TEST_CASE("A dropped game that cannot be watched says why") {
    Player player({});
    const std::string text = store::save_text({race_begun()});
    std::string cause;
    SECTION("cut short") {
        drop_text(player, text.substr(0, text.size() - 5));
        cause = "game.json";
    }
    SECTION("newer") {
        drop_text(player, R"({"format": 99, "game": "snakes", "moves": []})");
        cause = "newer version";
    }
    SECTION("too many players") {
        drop_match(player, race_begun({.seats = plain_seats(9)}));
        cause = "9 players";
    }
    SECTION("too many squares") {
        SetupOf<snakes::Game> setup;
        setup.rules.board =
            snakes::parse_board(R"({"squares": 401, "ladders": [], "snakes": []})", "big.json").board;
        drop_match(player, race_begun(setup));
        cause = "401 squares";
    }
    CHECK(player.reads("This game cannot be watched"));
    CHECK(player.reads(cause));
    player.click("close");
    CHECK(player.screen() == "menu");
}

TEST_CASE("Leaving History at once does not cancel a confirmed Clear") {
    const TempDir data;
    const store::History history = history_in(data.path() / "history");
    history.add({recorded_race()});
    Player player({}, usual_window, data.path());
    open_history_screen(player);
    player.click("clear");
    player.click("confirm");
    player.press(ui::Key::escape);
    player.finish_work();
    CHECK(history.list().finish().games.empty());
}

TEST_CASE("Left and Right step wherever the focus is, and Down reaches the buttons") {
    const MatchOf<snakes::Game> race = recorded_race();
    Player player({});
    drop_match(player, race);
    player.press_each({ui::Key::right, ui::Key::right, ui::Key::left});
    CHECK(at_move(player, 1, race.moves().size()));
    player.settle();
    // The first press shows the focus on Watch. Then come Step on and Back.
    player.press_each({ui::Key::down, ui::Key::down, ui::Key::down, ui::Key::enter});
    CHECK(player.screen() == "menu");
}

TEST_CASE("A replay of Elimination tells the watcher to do nothing") {
    const MatchOf<elimination::Game> match = played_out<elimination::Game>({}, GENERATE(1, 2), 3);
    Player player(launch(snakes::info(), {}));
    drop_match(player, match);
    for (std::size_t move = 0; move <= match.moves().size(); ++move) {
        for (const char* words : {"You", "your", "Peg holes"}) {
            CHECK_FALSE(player.reads(words));
        }
        player.press(ui::Key::right);
    }
}
