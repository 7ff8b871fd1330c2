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

} // namespace
} // namespace pegs
