#include "player/player.hpp"
#include "store/history/history.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace pegs {
namespace {

/// One game of Elimination, played by the simplest computer under this name.
Record game_played_by(const std::string& name, int time, bool own_dice = false) {
    const auto played = test::played_out<elimination::Game>({}, 1, to_size(time));
    test::MatchOf<elimination::Game> match({.seats = {{name}}, .aids = {.own_dice = own_dice}}, played.cup());
    for (const Move& move : played.moves()) {
        match.play(move);
    }
    return {match, time};
}

void open_statistics(test::Player& player) {
    player.click("history");
    player.settle();
    player.click("tab-statistics");
}

TEST_CASE("The statistics scroll, and show the games that are kept apart only when asked") {
    const test::TempDir data;
    const store::History history = test::history_in(test::data_folder(data.path()).history_folder());
    for (int time = 1; time <= 8; ++time) {
        history.add(game_played_by("Table " + std::to_string(time), time));
    }
    history.add(game_played_by("Kitchen", 9, true));
    test::Player player({}, {800, 600}, data.path());
    open_statistics(player);
    CHECK(player.reads("8 games"));
    CHECK_FALSE(player.reads("Kitchen"));
    CHECK_FALSE(player.offers("statistics-practice"));
    player.click("page-next");
    CHECK(player.reads("Still to be reviewed: 8"));
    player.finish_work();
    CHECK_FALSE(player.reads("Still to be reviewed"));
    CHECK(player.page().scrollers().at(0).offset > 0);

    player.click("statistics-own-dice");
    CHECK(player.reads("Kitchen"));
    CHECK(player.reads("Best score"));
    player.click("statistics-snakes");
    CHECK(player.reads("No such game has been finished yet."));
}

TEST_CASE("The statistics of an empty history say so") {
    test::Player player({});
    open_statistics(player);
    CHECK(player.reads("No such game has been finished yet."));
    CHECK_FALSE(player.offers("statistics-fair"));
}

} // namespace
} // namespace pegs
