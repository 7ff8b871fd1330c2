#include "support/catch.hpp"
#include "text_program.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace pegs::test {
namespace {

TEST_CASE("a generated board has the rounds asked for, and no warning") {
    const std::string rules = " --preset chutes --players 3";
    const Outcome made =
        text_program("board generate --squares 30 --ladders 2 --snakes 3 --rounds 9.5 --seed 1" + rules);
    REQUIRE(made.status == 0);
    CHECK(made.err.empty());
    const TempDir folder;
    const std::string file = folder.write("made.json", made.out).string();
    const auto odds =
        nlohmann::json::parse(text_program("analyse snakes --json --board " + file + rules).out);
    CHECK(std::abs(odds.at("expected_rounds").get<double>() / 9.5 - 1) < 0.02);
    const std::string checked = text_program("board check " + file + rules).out;
    CHECK(mentions(checked, "Squares: 30, ladders: 2, snakes: 3."));
    CHECK_FALSE(mentions(checked, "Warning"));
}

TEST_CASE("board generate chooses the counts that are not given, and says when that might help") {
    const std::string wish = "board generate --squares 30 --rounds 31.25 --seed 1";
    CHECK(text_program(wish).status == 0);
    const Outcome refused = text_program(wish + " --snakes 1");
    CHECK(refused.status == 1);
    CHECK(mentions(refused.err, "leave out --ladders and --snakes"));
}

TEST_CASE("a board that cannot be generated is refused with the nearest length") {
    for (const std::string wish :
         {"--rounds 0.5", "--rounds 5000", "--ladders 11", "--ladders 0 --snakes 0 --rounds 2"}) {
        const Outcome refused = text_program("board generate --squares 20 --seed 1 " + wish);
        CHECK(refused.status == 1);
        CHECK(refused.out.empty());
        CHECK(mentions(refused.err, "The nearest"));
    }
}

TEST_CASE("nonsense given to board generate is wrong usage") {
    for (const std::string wish : {"--rounds 0", "--rounds nan", "--rounds 3x", "--ladders -1", "--squares 8",
                                   "--columns 101", "--board quick"}) {
        CHECK(text_program("board generate " + wish).status == 2);
    }
}

} // namespace
} // namespace pegs::test
