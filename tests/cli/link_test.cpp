#include "cli/programs.hpp"

#include "games/all.hpp"
#include "store/link.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace pegs {
namespace {

WindowFlags flags_of(const std::string& fragment) {
    WindowFlags flags;
    read_link(all_games(), fragment, flags);
    return flags;
}

snakes::Rules rules_of(const std::string& fragment) {
    return snakes::info().setup_in(flags_of(fragment).launch.setups).rules.as<snakes::Rules>();
}

std::string refusal_of(const std::string& fragment) {
    WindowFlags flags;
    try {
        read_link(all_games(), fragment + "&trace", flags);
    } catch (const std::exception& error) {
        CHECK(flags.trace);
        return error.what();
    }
    return "";
}

TEST_CASE("A link's fragment is the window's flags by their own names") {
    const WindowFlags flags =
        flags_of("game=snakes&preset=quick&players=3&seed=7&rolls=1%2B2&speed=instant&trace");
    CHECK(flags.launch.game == &snakes::info());
    CHECK(flags.launch.setups.at(&snakes::info()).players() == 3);
    CHECK(flags.launch.cup.seed == 7);
    CHECK(flags.launch.cup.script == std::vector{Roll{1}, Roll{2}});
    CHECK(flags_of("game=snakes&rolls=1%2B2").launch.cup.script == std::vector{Roll{1, 2}});
    CHECK(flags.launch.speed == Speed::instant);
    CHECK(flags.trace);
    CHECK(flags_of("").launch.game == nullptr);
    CHECK(flags_of("&seed=3&").launch.cup.seed == 3);
}

TEST_CASE("A switch in a link has the spellings of a flag, in any order with the preset") {
    for (const std::string on : {"bump", "bump=", "bump=true", "no-bump&bump"}) {
        CHECK(rules_of(on + "&preset=quick&game=snakes").bump);
    }
    for (const std::string off : {"no-bump", "no-bump=", "bump=false"}) {
        CHECK_FALSE(rules_of("game=snakes&bump&" + off).bump);
    }
}

TEST_CASE("A board travels in the link, and a link never names a file") {
    CHECK(rules_of("game=snakes&board=quick").board == snakes::quick_board());
    CHECK(rules_of("game=snakes&board=squares+20%0A3+11%0A18+9").board.jumps().size() == 2);
    const std::string sample = PEGS_SAMPLES "/board/samples/small/format-1.json";
    REQUIRE(std::filesystem::exists(sample));
    CHECK_THROWS(flags_of("game=snakes&board=" + sample));
    CHECK(refusal_of("data-dir=/tmp").ends_with("means nothing to this game: “data-dir=/tmp”."));
}

TEST_CASE("A bad link is refused with its cause, and is still traced") {
    const auto [fragment, cause] = GENERATE(table<std::string, std::string>(
        {{"game=chess", "game cannot be “chess”"},
         {"game=snakes&players=9", "players cannot be “9”"},
         {"game=elimination&bump", "bump cannot be"},
         {"game=snakes&board=qiuck", "board cannot be “qiuck”"},
         {"seed=%", "seed cannot be “%”"},
         {"seed=%FF%00", "seed cannot be"},
         {"rolls=1+2+9", "rolls cannot be “1 2 9”"},
         {"seed=" + std::string(store::longest_link, '1'), "the limit is 16 KiB"}}));
    const std::string refusal = refusal_of(fragment);
    CAPTURE(refusal);
    CHECK(refusal.find(cause) != std::string::npos);
}

std::string link_to(const Setup& setup) {
    return '#' + store::link_text(store::link_parts(setup, 2026));
}

TEST_CASE("Every value of every rule, and every preset, comes out of a link as it went in") {
    for (const GameInfo* game : games_of(all_games())) {
        std::vector<AnyRules> all = mapped(game->presets(), &Preset<AnyRules>::rules);
        for (const HouseRule<AnyRules>& rule : game->house_rules()) {
            for (int value = 0; value < count_of(rule.values); value += 1 + value / 4) {
                rule.set(all.emplace_back(game->usual().rules), value);
            }
        }
        std::erase_if(all, [game](const AnyRules& rules) { return !game->playable(rules); });
        for (const AnyRules& rules : all) {
            const Setup setup{rules, plain_seats(3)};
            const Launch launch = launch_by_link(all_games(), link_to(setup));
            CHECK(launch.setups.at(launch.game) == setup);
            CHECK(launch.cup == DiceCup{2026, {}, true});
        }
    }
}

TEST_CASE("A board keeps its name in a link, whatever that is") {
    const std::string name =
        GENERATE("Jardin d’été", "", "4 14", "a & b = c #1 100% +", "squares: 50", "{\"x\"}", "測試");
    const snakes::Board board(name, 30, 6, {{3, 15}, {28, 16}});
    const Launch launch = launch_by_link(all_games(), link_to({snakes::any({board}), plain_seats(2)}));
    const snakes::Board& opened = launch.setups.at(launch.game).rules.as<snakes::Rules>().board;
    CHECK(opened.jumps() == board.jumps());
    CHECK(opened.columns() == 6);
    CHECK(opened.name() == (name.empty() ? "Board" : name));
}

TEST_CASE(
    "A link that was given out opens in every release, and is refused if any of it is lost or changed") {
    const std::string link = "#check=92449deb&game=snakes&dice=1d6&bump=true&players=3&seed=7&board=name%"
                             "3AGarden%0Asquares%3A30%0Acolumns%3A6%0A3-15+7-19+11-2+22-9+28-16";
    const Launch whole = launch_by_link(all_games(), " https://a.example/" + link + "&speed=fast&trace\n");
    CHECK(whole.setups.at(whole.game).rules.as<snakes::Rules>().board ==
          snakes::Board("Garden", 30, 6, {{3, 15}, {7, 19}, {11, 2}, {22, 9}, {28, 16}}));
    for (std::size_t at = 1; at < link.size(); ++at) {
        CAPTURE(at);
        CHECK_THROWS(launch_by_link(all_games(), link.substr(0, at)));
        CHECK_THROWS(launch_by_link(all_games(), std::string(link).erase(at, 1)));
        CHECK_THROWS(
            launch_by_link(all_games(), std::string(link).replace(at, 1, link[at] == '1' ? "2" : "1")));
    }
}

TEST_CASE("A link can open the lab, with a second set of rules") {
    const Launch launch =
        flags_of("lab=length&players=3&seed=4&beside=game%3Dsnakes%26preset%3Dchutes").launch;
    REQUIRE(launch.lab);
    CHECK(launch.game == nullptr);
    CHECK(launch.lab->question->id == "length");
    CHECK(launch.lab->cup.seed == 4);
    CHECK_FALSE(launch.cup.chosen);
    CHECK(mapped(launch.lab->sets, &Setup::players) == std::vector{3, 2});
    CHECK(launch.lab->sets.back().rules.as<snakes::Rules>().board == snakes::chutes_board());
    for (const char* bad :
         {"game=elimination&lab=length", "game=snakes&beside=game%3Dsnakes", "lab=score&beside=game%3Dsnakes",
          "lab=first&beside=lab%3Dfirst%26beside%3Dgame%3Dsnakes", "link=game%3Dsnakes",
          "page-address=http://a.example/"}) {
        CAPTURE(bad);
        CHECK_FALSE(refusal_of(bad).empty());
    }
}

} // namespace
} // namespace pegs
