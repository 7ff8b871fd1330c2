#include "games/snakes/view/board_view.hpp"
#include "games/snakes/workshop/figures.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

/// The figures as a scene uses them, a frame at a time.
struct FiguresDesk {
    Player player{{}};
    FakeRuler ruler;
    snakes::LiveFigures figures;
    SetupOf<snakes::Game> setup{.seats = plain_seats(2)};
    std::optional<snakes::Jump> selected;

    /// The words of the panel and the heat map.
    std::string frame() {
        figures.follow(player.worker(), setup, selected);
        ui::Page page({1280, 720}, ruler);
        snakes::BoardView board({.board = setup.rules.board});
        board.place({0, 0, board.size().w, board.size().h});
        figures.panel(true, snakes::jump_words(draw::usual_set())).put(page, {800, 0, 340, 400});
        figures.put_overlay(page, board, true);
        return words_on(page);
    }
    bool shows(const std::string& words) { return frame().find(words) != std::string::npos; }
    void work() {
        frame();
        player.worker().work_for();
    }
};

} // namespace

TEST_CASE("The workshop's figures keep arriving while the board keeps changing, and the last board wins") {
    FiguresDesk desk;
    CHECK(desk.shows("Working it out"));
    desk.setup.seats = plain_seats(3);
    desk.work();
    desk.setup.seats = plain_seats(4);
    CHECK(desk.shows("About 7 minutes About 22 rounds For 2 players, at 8 seconds a roll"));
    CHECK(desk.shows("wins 50.8% of games"));
    desk.work();
    CHECK(desk.shows("About 15 rounds For 4 players"));
    CHECK_FALSE(desk.player.worker().work_for());
}

TEST_CASE("An estimate comes first where tokens meet, and selecting a jump does not bring it back") {
    FiguresDesk desk;
    desk.setup.rules = {.board = {"Small", 20, 5, {{3, 18}}}, .bump = true};
    desk.work();
    CHECK(desk.shows("rounds (estimated)"));
    desk.work();
    CHECK_FALSE(desk.shows("stimated"));
    desk.selected = {3, 18};
    desk.work();
    CHECK_FALSE(desk.shows("rounds (estimated)"));
    CHECK(desk.shows("(Estimated.)"));
    desk.work();
    CHECK(desk.shows("The jump from 3 to 18"));
    CHECK_FALSE(desk.shows("stimated"));
}

TEST_CASE("A board that cannot be played says why, and a larger board's heat is never laid on it") {
    FiguresDesk desk;
    desk.work();
    CHECK(desk.shows("Visits a game"));
    desk.setup.rules = {.board = {"Walled", 12, 4, {{3, 1}, {4, 1}, {7, 9}}}, .dice = {1, 2}};
    desk.selected = {3, 1};
    CHECK_FALSE(desk.shows("Visits a game"));
    desk.work();
    CHECK(desk.shows("No roll gets past the snakes"));
    CHECK(desk.shows("No move reaches the jump from 7 to 9."));
    CHECK(desk.shows("the board could be played."));
    CHECK_FALSE(desk.shows("About"));
}

TEST_CASE("A trap beside the board is named, though the workshop has no square to mark") {
    FiguresDesk desk;
    desk.setup.rules = {.board = {"", 9, 3, {{2, 8}, {3, 8}, {4, 8}}},
                        .dice = {2, 2},
                        .start = 0,
                        .finish = snakes::Finish::exact};
    desk.work();
    CHECK(desk.shows("0 and 8"));
}

} // namespace pegs::test
