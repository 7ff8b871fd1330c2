#include "games/toy/toy.hpp"

#include "engine/review.hpp"
#include "player/player.hpp"
#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <numeric>
#include <set>

namespace pegs::test {
namespace {

const GameInfo& each_game() {
    return *GENERATE(from_range(games_of(toy::all_games_and_the_toy())));
}

/// The whole program, with the toy beside the real games.
struct ToyPlayer : Player {
    ToyPlayer(const Launch& launch, const TempDir& data)
        : Player(launch, usual_window, data.path(), nullptr, {}, toy::all_games_and_the_toy()) {}
};

Outcome text_with_toy(std::vector<std::string> arguments, const std::string& typed = "") {
    arguments.insert(arguments.begin(), PEGS_TOY_PROGRAM);
    return run({arguments, typed});
}

TEST_CASE("No two games share an id, a number or a house rule's flag") {
    std::set<std::string> seen;
    for (const GameInfo* game : games_of(toy::all_games_and_the_toy())) {
        CHECK(seen.emplace(game->id).second);
        CHECK(seen.insert(std::to_string(game->number)).second);
        for (const HouseRule<AnyRules>& rule : game->house_rules()) {
            CHECK(seen.insert("--" + rule.id).second);
        }
    }
}

TEST_CASE("Every value of every house rule can be set, read back and explained") {
    const GameInfo& game = each_game();
    for (const HouseRule<AnyRules>& rule : game.house_rules()) {
        CAPTURE(game.id, rule.id);
        CHECK_FALSE(game.rule_title(rule.id).empty());
        std::set<std::string> explanations;
        AnyRules rules = game.usual().rules;
        for (const std::string& value : rule.values) {
            REQUIRE(rule.set_to(rules, value));
            REQUIRE(rule.value(rules) == value);
            explanations.insert(game.explanation(rule.id, value));
        }
        CHECK(explanations.size() == rule.values.size());
        CHECK_FALSE(rule.set_to(rules, "nonsense"));
    }
    for (const Preset<AnyRules>& preset : game.presets()) {
        CHECK(game.rules_title(preset.rules) == game.value_name("preset", preset.id));
        CHECK_FALSE(game.explanation("preset", preset.id).empty());
        CHECK(game.playable(preset.rules));
    }
}

TEST_CASE("Every game is played legally by each computer, and can be saved and reviewed") {
    const GameInfo& game = each_game();
    const int players = GENERATE(1, 3);
    const Setup setup{game.usual().rules, plain_seats(players)};
    const SharedSolver solver = game.solve(setup.rules, players).finish();
    for (const Brain brain : {Brain::easy, Brain::clever, Brain::perfect}) {
        CAPTURE(game.id, players, brain);
        Match match(setup, {static_cast<Seed>(brain)});
        while (!match.game().over()) {
            REQUIRE(match.game().dice_on_offer().empty() != match.game().picks().empty());
            REQUIRE(match.game().winners().empty());
            REQUIRE_THROWS_AS(match.play(Pick{-1}), IllegalMove);
            match.play(computer_move(match, brain, solver.get()).value());
        }
        CHECK((match.game().dice_on_offer().empty() && match.game().picks().empty()));

        const Match back = store::parse_save(store::save_text({match}), "game.json", {&game}).match;
        CHECK((back.setup() == setup && back.moves() == match.moves()));

        const Review found = review(match, solver).finish();
        const std::vector<double>& first = found.moments.front().chances.by_seat;
        CHECK((players == 1 || std::accumulate(first.begin(), first.end(), 0.0) > 1 - 1e-9));
        for (const int winner : match.game().winners()) {
            CHECK(found.moments.back().chances.by_seat.at(static_cast<std::size_t>(winner)) == 1);
        }
        for (const Account& account : found.accounts) {
            CHECK((brain != Brain::perfect || account.cost == 0));
            for (const Choice& choice : account.choices) {
                CHECK_FALSE(game.describe(choice, match.game().round()).made.empty());
            }
        }
    }
}

TEST_CASE("Every game is in the menu, and is set up, played, resumed, reviewed and replayed in the scenes") {
    const GameInfo& game = each_game();
    const std::string id(game.id);
    CAPTURE(id);
    const TempDir data;
    {
        ToyPlayer player({.cup = {3}, .speed = Speed::instant}, data);
        CHECK(player.reads(game.title()));
        player.click_each({"help", ("help-" + id).c_str()});
        CHECK(player.reads(game.rules_in_force(game.usual().rules).front()));
        player.click_each({"close", ("setup-" + id).c_str(), "tab-aids", "tab-rules", "preset-classic"});
        player.finish_work();
        CHECK(player.reads("minute"));
        player.click_each({"play", "roll"});
        CHECK(player.screen() == id);
        CHECK(player.traced("state", "game") == '"' + id + '"');
    }
    ToyPlayer player({.speed = Speed::instant}, data);
    player.click("continue-" + id);
    const Match& resumed = player.app().session(game).match();
    REQUIRE(resumed.moves().size() == 1);
    CHECK(resumed.cup().seed == 3);

    Setup computers = resumed.setup();
    for (Seat& seat : computers.seats) {
        seat.brain = Brain::perfect;
    }
    player.settings().choose(computers);
    player.click_each({"menu", ("play-" + id).c_str()});
    if (player.offers("confirm")) {
        player.click("confirm");
    }
    player.settle();
    const std::size_t moves = resumed.moves().size();
    player.click("review");
    player.settle();
    CHECK(player.pictures("chart").size() == 1);
    player.click_each({"back", "menu", "history"});
    player.settle();
    player.click_each({"tab-statistics", ("statistics-" + id).c_str()});
    CHECK(player.reads("1 game"));
    player.click_each({"tab-games", "game-1", "step-on"});
    CHECK(player.reads("Move 1 of " + std::to_string(moves)));
}

TEST_CASE("Every game is played as text, and its record replays to the same transcript") {
    const std::string id(each_game().id);
    const TempDir folder;
    const std::string file = to_text(folder.path() / "game.json");
    const Outcome played = text_with_toy({"play", id, "--auto", "--seed", "5", "--record", file});
    CHECK(played.status == 0);
    CHECK(std::ranges::count(played.out, '\n') > 2);
    CHECK(text_with_toy({"replay", file}).out == played.out);
}

TEST_CASE("The toy takes typed moves and its own flag, and says that it has no report") {
    CHECK(text_with_toy({"play", "flip", "--target", "5", "--rolls", "1,2"}, "6\n9\n5\n").out ==
          "Flip\nPlayer 0: roll 1\nPlayer 0: pick 6\nPlayer 1: roll 2\nPlayer 1: pick 5 wins.\n");
    CHECK(text_with_toy({"play", "snakes", "--target", "5"}).err.ends_with("only for Flip.\n"));
    CHECK(text_with_toy({"analyse", "flip"}).status == 1);
}

} // namespace

} // namespace pegs::test
