#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

using elimination::Game;

constexpr elimination::Rules pub{
    .holes = 9, .one_die = elimination::OneDie::high, .knockout = 45, .shut_wins = true};

TEST_CASE("The Pub preset brings a second seat, which cannot be removed, and has no rounds") {
    Player player({.speed = Speed::instant});
    player.click_each({"setup-elimination", "tab-rules", "preset-pub"});
    CHECK(player.chosen<Game>().rules == pub);
    CHECK_FALSE(player.offers("rounds-more"));
    player.click("knockout-more");
    CHECK(player.chosen<Game>().rules.knockout == 50);
    player.click("tab-players");
    CHECK_FALSE(player.control("remove-2").enabled);
    player.click("play");
    CHECK(player.page().title == "Shut the Box");
}

TEST_CASE("A box has tiles that clack, under its own title, and the classic game has neither") {
    Player player(elimination_table({pub, plain_seats(2)}, {{4, 5}}));
    std::vector<sound::Effect> heard;
    player.app().send_sounds_to([&](const sound::Cue& cue, double /*gain*/) { heard.push_back(cue.effect); });
    CHECK(player.page().title == "Pub");
    player.click("roll");
    CHECK(player.pictures("tile").size() == 9);
    player.click_at(player.control("hole-9").box.corner() + Point{2, 2});
    CHECK(player.traced("state", "pegging") == "[9]");
    CHECK(heard.back() == sound::Effect::clack);

    Player classic(launch(elimination::info(), {}));
    CHECK(classic.page().title == "Elimination");
    CHECK(classic.pictures("tile").empty());
}

TEST_CASE("The scores are ranked, and say who is out") {
    Player player(elimination_table({{.holes = 4, .knockout = 10}, plain_seats(3)},
                                    {{6, 6}, {1, 2}, {6, 6}, {3, 4}, {6, 6}}));
    player.click_each({"roll", "roll", "hole-3", "roll", "roll", "hole-3", "hole-4", "roll"});
    CHECK(player.traced("state", "out") == "[0]");
    CHECK(player.traced("state", "to_move") == "1");
    CHECK_THAT(player.heard().back(), containing("Player 1 is out, with a total of 10."));
    const std::string words = words_on(player.page());
    CHECK(words.find("1 Player 3 3") < words.find("2 Player 2 7"));
    CHECK(words.find("2 Player 2 7") < words.find("3 Player 1 Out 10"));
    player.click("scoresheet");
    CHECK(player.reads("3 Player 1 Out 10 10"));
}

TEST_CASE("Clearing the board in mid-match is celebrated, and the match goes on") {
    Player player(
        elimination_table({{.holes = 4, .rounds = 2}, plain_seats(2)}, {{4, 6}, {6, 6}}, Speed::normal));
    player.click("roll");
    player.settle();
    player.click_each({"hole-1", "hole-2", "hole-3", "hole-4"});
    player.wait(1.5);
    CHECK_FALSE(player.pictures("confetti").empty());
    CHECK(player.reads("Player 1 Every hole is pegged!"));
    player.click("roll");
    CHECK(player.pictures("confetti").empty());
    CHECK(player.traced("state", "totals") == "[0,10]");
}

TEST_CASE("The history gives an outright winner's score, and none to a player who never threw") {
    Player player(
        elimination_table({{.holes = 4, .rounds = 2, .shut_wins = true}, plain_seats(2)}, {{4, 6}}));
    player.click_each({"roll", "hole-1", "hole-2", "hole-3", "hole-4"});
    const auto games = history_in(player.data() / "history").list().finish().games;
    const auto players = store::statistics(games, elimination::info(), store::Standing::scripted).players;
    CHECK(mapped(players, &store::PlayerStatistics::best) ==
          std::vector<std::optional<std::int64_t>>{0, std::nullopt});

    Player other(elimination_table({{.holes = 4, .rounds = 2, .shut_wins = true}, plain_seats(2)},
                                   {{6, 6}, {3, 4}, {6, 6}, {4, 6}}));
    other.click_each({"roll", "roll", "hole-3", "hole-4", "roll", "roll", "hole-1", "hole-2", "hole-3",
                      "hole-4", "menu", "history"});
    other.settle();
    CHECK(other.reads("Player 1 Score 10"));
}

TEST_CASE("The review of a knockout expects of each player the boards that they played") {
    const elimination::Rules rules{.holes = 9, .knockout = 45};
    const MatchOf<Game> match = played_out<Game>(rules, 3, 5);
    const Review found = review(match).finish();
    for (int seat = 0; seat < 3; ++seat) {
        CHECK(nth(found.accounts, seat).start == Approx(-11.157508444 * match.game().boards_played(seat)));
        CHECK(nth(found.accounts, seat).result == -static_cast<double>(match.game().total(seat)));
    }
    CHECK(nth(found.moments.back().chances.by_seat, match.game().winners().front()) == 1);
}

} // namespace
} // namespace pegs::test
