#include "console/figures.hpp"
#include "support/catch.hpp"
#include "text_program.hpp"

#include <nlohmann/json.hpp>

namespace pegs::test {
namespace {

nlohmann::json json_of(const std::string& arguments) {
    const Outcome outcome = text_program(arguments + " --json");
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return nlohmann::json::parse(outcome.out);
}

bool is_near(const nlohmann::json& number, double expected, double margin = 1e-8) {
    return std::abs(number.get<double>() - expected) < margin;
}

TEST_CASE("analyse snakes gives the known figures, by either spelling") {
    const auto chutes = json_of("analyse snakes --preset chutes");
    CHECK(is_near(chutes.at("expected_rolls"), 39.225122308));
    CHECK(chutes.at("median_turns") == 32);
    CHECK(chutes.at("fewest_rolls") == 7);
    CHECK(chutes.at("method") == "exact");
    const auto four = json_of("analyze snakes --players 4");
    CHECK(is_near(four.at("expected_turns"), 36.447496390));
    CHECK(is_near(four.at("expected_rounds"), 15.172178508));
    CHECK(is_near(four.at("win_chance_by_seat").at(3), 0.239279704));
}

TEST_CASE("analyse elimination gives the chance playing to win, and the score playing for score") {
    const auto nine = json_of("analyse elimination --holes 9 --one-die total");
    CHECK(nine.at("win_chance_exact") == "956177159/9795520512");
    CHECK(is_near(nine.at("win_chance"), 0.097613716));
    CHECK(is_near(nine.at("expected_score"), 11.021120546));
    CHECK_FALSE(nine.contains("moves"));
}

TEST_CASE("a roll's moves come best first, and the figures above them are for the roll made") {
    const auto rolled = json_of("analyse elimination --roll 3 --open 1,2,3");
    const auto& moves = rolled.at("moves");
    REQUIRE(moves.size() == 2);
    CHECK(rolled.at("win_chance_exact") == "1/18");
    CHECK(moves[0].at("pegs") == std::vector{3});
    CHECK(is_near(moves[0].at("expected_score"), 100.0 / 36));
    CHECK(is_near(moves[1].at("expected_score"), 102.0 / 36));

    const auto stuck = json_of("analyse elimination --open 1,2 --roll 9");
    CHECK(stuck.at("moves") == nlohmann::json::array());
    CHECK(stuck.at("win_chance") == 0);
    CHECK(stuck.at("expected_score") == 3);
    CHECK(json_of("analyse elimination --open 1 --roll 1 --one-die total").at("win_chance_exact") == "1/1");
    CHECK(json_of("analyse elimination --open 12 --holes 12").at("win_chance_exact") == "1/36");
}

TEST_CASE("a simulation depends on its seed, and never on the threads") {
    for (const std::string game : {"snakes --players 3 --bump", "elimination"}) {
        const std::string command = "simulate " + game + " --games 3000 --seed ";
        const std::string alone = text_program(command + "7 --threads 1").out;
        CHECK(mentions(alone, "3000 simulated"));
        CHECK(text_program(command + "7 --threads 5").out == alone);
        CHECK(text_program(command + "8 --threads 1").out != alone);
    }
}

TEST_CASE("simulations come near the exact figures") {
    const auto snakes = json_of("simulate snakes --games 5000 --seed 1");
    CHECK(snakes.at("games") == 5000);
    CHECK(is_near(snakes.at("mean_rounds"), 22.387, 1));
    CHECK(is_near(snakes.at("win_share_by_seat").at(0), 0.508, 0.03));
    const auto seven = json_of("simulate elimination --open 7 --games 5000 --seed 1");
    CHECK(is_near(seven.at("win_share"), 1.0 / 6, 0.025));
    CHECK(is_near(seven.at("mean_score"), 7 * (1 - seven.at("win_share").get<double>())));
}

TEST_CASE("a random seed is shown, and repeats the simulation") {
    const Outcome first = text_program("simulate snakes --games 100");
    REQUIRE(first.err.starts_with("Seed: "));
    const Outcome again = text_program("simulate snakes --games 100 --seed " + first.err.substr(6));
    CHECK(again.out == first.out);
    CHECK(again.err.empty());
}

TEST_CASE("people get tables and a histogram, which say what was simulated") {
    const std::string exact = text_program("analyse snakes").out;
    for (const char* part : {"43.45", "50.80%", "2 players (exact)", "█", " or more"}) {
        CHECK(mentions(exact, part));
    }
    CHECK_FALSE(mentions(exact, "imulated"));
    CHECK(mentions(text_program("analyse snakes --preset quick --bump --players 3").out, "(simulated)"));
    CHECK(mentions(text_program("analyse elimination").out, "594167327/14693280768"));
}

TEST_CASE("simulate elimination says that it plays single boards") {
    const std::string command = "simulate elimination --games 10 --seed 1";
    const Outcome outcome = text_program(command + GENERATE(" --players 3", " --rounds 2"));
    CHECK(outcome.status == 0);
    CHECK(mentions(outcome.err, "--players and --rounds change nothing"));
    CHECK(text_program(command).err.empty());
}

TEST_CASE("a histogram's ranges lie where long games end") {
    const std::string bunched =
        histogram({"Rounds", "Chance"}, Distribution({{5, 0.0005}, {3001, 0.5}, {3020, 0.4995}}), 0);
    for (const char* part : {"3000 or fewer", "3001-3002", "3019-3020"}) {
        CHECK(mentions(bunched, part));
    }
    const std::string endless = histogram({"Rounds", "Chance"}, Distribution({{1, 1e-9}}, 1e-9), 0);
    CHECK(mentions(endless, "1-500000000 "));
    CHECK(mentions(endless, "39.35%")); // 1 - e^-0.5
}

TEST_CASE("a duel's chances are exact, but its histogram is simulated") {
    const std::string duel = text_program("analyse snakes --preset quick --bump").out;
    CHECK(mentions(duel, "2 players (exact)"));
    CHECK(mentions(duel, "Simulated games"));
}

TEST_CASE("a bad value for the odds names its flag and what that accepts") {
    const auto [arguments, advice] = GENERATE(table<std::string, std::string>({
        {"analyse elimination --open 1,11", "--open '1,11': Give holes from 1 to 10"},
        {"analyse elimination --open 2,2", "each at most once"},
        {"analyse elimination --open", "--open: Give holes"},
        {"analyse elimination --roll 1", "--roll '1': Give a whole number from 2 to 12"},
        {"analyse snakes --roll 7", "--roll"},
        {"simulate snakes --games 0", "--games '0': Give a whole number from 1 to"},
        {"simulate snakes --threads many", "--threads 'many': Give a whole number from 1 to"},
        {"simulate", "snakes, elimination"},
    }));
    const Outcome refused = text_program(arguments);
    CHECK(refused.status == 2);
    CHECK(refused.out.empty());
    CHECK(mentions(refused.err, advice));
}

TEST_CASE("a board that is too long is refused with its length, but can be checked and analysed") {
    // From one safe square, only a 3 reaches the next.
    nlohmann::json board{{"squares", 60}, {"ladders", nlohmann::json::array()}};
    for (int head = 4; head <= 52; head += 3) {
        board["snakes"].push_back({head, 1});
        board["snakes"].push_back({head + 1, 1});
    }
    const TempDir folder;
    const std::string file = folder.write("long.json", board.dump()).string() + " --dice 1d4 --again never";
    for (const std::string command : {"play snakes --auto --board ", "simulate snakes --json --board "}) {
        const Outcome refused = text_program(command + file);
        CHECK(refused.status == 1);
        CHECK(refused.out.empty());
        CHECK(mentions(refused.err, "too long to play or simulate. Expected turns: "));
    }
    CHECK(mentions(text_program("board check " + file).out, "too long"));
    CHECK(json_of("analyse snakes --board " + file).at("expected_turns") > 100'000);
    CHECK(mentions(text_program("board check classic").out, "36.45"));
}

TEST_CASE("a board that is nearly a wall is given no figures") {
    nlohmann::json board{{"squares", 100}, {"ladders", nlohmann::json::array()}};
    for (int head = 8; head <= 96; ++head) {
        if ((head - 8) % 7 < 5) {
            board["snakes"].push_back({head, 1});
        }
    }
    const TempDir folder;
    const std::string file = folder.write("wall.json", board.dump()).string() + " --dice 1d6 --again never";
    for (const std::string command :
         {"board check ", "analyse snakes --board ", "analyse snakes --json --board "}) {
        const Outcome told = text_program(command + file);
        CHECK(told.status == 0);
        CHECK(mentions(told.out, "too long to give figures for"));
        CHECK_FALSE(mentions(told.out, "turns"));
    }
}

TEST_CASE("a crowd that would bump for ever is refused") {
    for (const std::string command : {"play snakes --auto", "simulate snakes", "analyse snakes"}) {
        const Outcome refused = text_program(command + " --preset chutes --bump --players 100");
        CHECK(refused.status == 1);
        CHECK(refused.out.empty());
        CHECK(mentions(refused.err, "Use fewer players, or leave out --bump."));
    }
}

#ifndef _WIN32
TEST_CASE("Ctrl-C ends a simulation with a short line and no result") {
    Child child(
        {.arguments = {PEGS_TEXT_PROGRAM, "simulate", "snakes", "--json", "--games", "1000000000000"}});
    REQUIRE(child.wait_for_error("Seed"));
    child.send_signal(SIGINT);
    const Outcome stopped = child.finish();
    CHECK(stopped.status == 130);
    CHECK(stopped.out.empty());
    CHECK(stopped.err.ends_with("\nStopped before there was a result.\n"));
}
#endif

TEST_CASE("a simulated figure has its margin, and no digit beyond it") {
    CHECK(text_with_margin(26.3312, 0.23) == "26.3 ± 0.2");
    CHECK(text_with_margin(26.3312, 0.097) == "26.3 ± 0.1");
    CHECK(text_with_margin(123456.7, 2345) == "123000 ± 2000");
    CHECK(share_text(0.5, 10'000) == "50% ± 1%");
    CHECK(share_text(0.5, 0) == "50.00%");
    CHECK(is_near(margin_of_mean({{1, 0.5}, {3, 0.5}}, 101), 0.196));
    for (const std::string command :
         {"simulate snakes --games 900 --seed 1", "simulate elimination --games 900 --seed 1",
          "analyse snakes --preset quick --bump --players 3",
          "analyse elimination --players 4 --rounds 9 --score digits"}) {
        CAPTURE(command);
        CHECK(mentions(text_program(command).out, "% ± "));
        CHECK(mentions(json_of(command).dump(), "margin"));
    }
    const auto long_match = json_of("analyse elimination --players 30 --rounds 1000");
    CHECK(long_match.at("method") == "exact");
    CHECK(long_match.at("win_chance_by_seat") == std::vector(30, long_match.at("win_chance_by_seat").at(0)));
}

} // namespace
} // namespace pegs::test
