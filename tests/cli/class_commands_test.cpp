#include "base/text.hpp"
#include "cli/text_program.hpp"
#include "games/all.hpp"
#include "store/history/history.hpp"
#include "support/games.hpp"
#include "support/near.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace pegs::test {
namespace {

using Rows = std::vector<std::vector<std::string>>;

Rows csv_of(const std::string& arguments) {
    const Outcome outcome = text_program(arguments + " --csv");
    REQUIRE(outcome.status == 0);
    return mapped(split(trimmed(outcome.out), "\n"), [](std::string_view line) {
        return mapped(split(line, ","), [](std::string_view cell) { return std::string(cell); });
    });
}

double column_sum(const Rows& rows, std::size_t column, bool weighted = false) {
    double sum = 0;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        sum += std::stod(rows[row].at(column)) * (weighted ? std::stod(rows[row].front()) : 1);
    }
    return sum;
}

/// The first word of each line after the histogram's heading.
std::vector<std::string> bins_in(const std::string& arguments, const std::string& heading) {
    const std::string report = text_program(arguments).out;
    const std::size_t start = report.find('\n', report.find("\n  " + heading + "  ") + 1) + 1;
    const std::string lines = report.substr(start, report.find("\n\n", start) - start);
    return mapped(split(trimmed(lines), "\n"),
                  [](std::string_view line) { return std::string(split(trimmed(line), " ").front()); });
}

TEST_CASE("analyse --csv has a row for each length, until less than a millionth is left") {
    const Rows rows = csv_of("analyse snakes");
    CHECK(rows.front() == std::vector<std::string>{"rounds", "chance"});
    CHECK(rows.back().front() == std::to_string(rows.size() - 1));
    CHECK(1 - column_sum(rows, 1) < 1e-6);
    CHECK(1 - column_sum(rows, 1) + std::stod(rows.back().back()) >= 1e-6);
    CHECK(column_sum(rows, 1, true) == near(22.387133386, 1e-3));
}

TEST_CASE("analyse --csv has a row for each score, playing to win") {
    const Rows rows = csv_of("analyse elimination");
    CHECK(rows.front() == std::vector<std::string>{"score", "chance"});
    CHECK(std::stod(rows.at(1).back()) == near(0.040438030));
    CHECK(column_sum(rows, 1) == near(1, 1e-6));
    CHECK(std::stod(csv_of("analyse elimination --open 7").at(1).back()) == near(1.0 / 6));
}

TEST_CASE("simulate --csv puts the exact chance beside each share, where one is known") {
    const std::string game = GENERATE("snakes", "elimination --score digits");
    const Rows rows = csv_of("simulate " + game + " --seed 1 --games 500");
    const Rows exact = csv_of("analyse " + game);
    CHECK(std::vector(rows.front().begin() + 1, rows.front().end()) ==
          std::vector<std::string>{"games", "share", "exact_chance"});
    CHECK(column_sum(rows, 1) == 500);
    CHECK(column_sum(rows, 2) == near(1));
    CHECK(rows.at(9).front() == exact.at(9).front());
    CHECK(rows.at(9).back() == exact.at(9).back());
    CHECK(csv_of("simulate snakes --preset quick --bump --seed 1 --games 500").at(5).back().empty());
    CHECK(text_program("simulate snakes --csv --json").status == 2);
}

TEST_CASE("--json has the distributions too") {
    const auto json = [](const std::string& arguments) {
        return nlohmann::json::parse(text_program(arguments + " --json").out).at("distribution");
    };
    CHECK(json("analyse snakes").size() == csv_of("analyse snakes").size() - 1);
    CHECK(json("analyse elimination").at(0).at("chance").get<double>() == near(0.040438030));
    CHECK(json("simulate elimination --seed 1 --games 9").at(0).at("exact_chance").get<double>() ==
          near(0.040438030));
    CHECK(
        json("simulate snakes --preset quick --bump --seed 1 --games 9").at(0).at("exact_chance").is_null());
}

TEST_CASE("simulate has the bins of analyse, however its games fall") {
    const auto [game, heading] = GENERATE(table<std::string, std::string>(
        {{"snakes", "Rounds"}, {"snakes --preset quick --bump", "Rounds"}, {"elimination", "Score"}}));
    const std::vector<std::string> bins = bins_in("analyse " + game, heading);
    CHECK(bins.size() > 5);
    CHECK(bins_in("simulate " + game + " --seed 1 --games 3", heading) == bins);
    CHECK(bins_in("simulate " + game + " --seed 2 --games 3000", heading) == bins);
    CHECK(mentions(text_program("simulate snakes --seed 1 --games 3").out, "42.03%"));
}

#ifndef _WIN32
TEST_CASE("history --csv has a row for each player, and names stay text") {
    const TempDir folder;
    const Match played = played_out<snakes::Game>({.board = snakes::quick_board()}, 2, 7);
    Setup named = played.setup();
    named.seats = {{"=1+1", 0}, {"Zoé, \"Z\"", 1}};
    const store::History history = history_in(folder.path() / "history");
    history.add({played.replayed(named, played.moves().size()), 1'758'000'000});
    history.add({played_out<elimination::Game>({}, 1, 4), 1'759'000'000});
    const std::string text = in_shell(folder, "TZ=UTC pegs history --csv --data-dir .").out;
    CHECK(text.starts_with("\xEF\xBB\xBFnumber,time,game,board,rules,dice,seed,rounds,seat,name,player,won,"
                           "score\n1,2025-09-16 05:20,snakes,"));
    CHECK(std::ranges::count(text, '\n') == 4);
    CHECK(mentions(text, ",1,'=1+1,human,"));
    CHECK(mentions(text, ",2,\"Zoé, \"\"Z\"\"\",human,"));
    CHECK(mentions(in_shell(folder, "pegs history --data-dir .").out, "=1+1, Zoé"));
    CHECK(csv_of("history").size() == 1);
}

TEST_CASE("a link plays the game of its flags, with no need for the board's file") {
    const TempDir folder;
    folder.write("mine.txt", "name: Été & co\nsquares: 30\n3 22\n27 1\n");
    const std::string flags = " --board mine.txt --dice 1d6 --bump --players 3 --seed 7 --rolls 2,6";
    const std::string game = in_shell(folder, "pegs play snakes --auto" + flags).out;
    CHECK(mentions(game, "wins."));
    CHECK(in_shell(folder, "l=$(pegs link snakes" + flags +
                               ") && rm mine.txt && pegs play --auto --link \"https://a.example/b/$l&trace\"")
              .out == game);
}
#endif

TEST_CASE("--link is refused beside another game or other rules, and when it is damaged") {
    const std::string link(trimmed(text_program("link elimination --holes 9 --seed 7").out));
    CHECK(text_program("analyse elimination --roll 7 --link " + link).out ==
          text_program("analyse elimination --holes 9 --roll 7").out);
    CHECK(text_program("analyse snakes --link " + link).status == 2);
    CHECK(text_program("analyse --holes 8 --link " + link).status == 2);
    CHECK(text_program("analyse --link").status == 2);
    const Outcome damaged = text_program("analyse --link " + link + '7');
    CHECK(damaged.status == 1);
    CHECK(mentions(damaged.err, "The link is damaged"));
}

#ifndef _WIN32
TEST_CASE("worksheets are seeded, differ from copy to copy, and have their keys at the end") {
    const std::string kind =
        GENERATE("counting --preset quick", "sums", "sums --holes 4 --most-pegs 2", "dice", "puzzles");
    const TempDir folder;
    const auto pages = [&](const std::string& flags) {
        const std::string text = in_shell(folder, "pegs worksheet " + kind + " --output w.pdf " + flags +
                                                      " >&2 && pdftotext w.pdf -")
                                     .out;
        return mapped(split(text, "\f"), [](std::string_view page) { return std::string(page); });
    };
    const std::vector<std::string> two = pages("--seed 5 --copies 2");
    REQUIRE(two.size() == 5);
    CHECK(mapped(two, [](const std::string& page) { return mentions(page, "Answer key"); }) ==
          std::vector{false, false, true, true, false});
    const auto work_on = [](std::string page) {
        return page.erase(page.find("Seed "), std::string("Seed 5, sheet 1").size());
    };
    CHECK(work_on(two[2]) != work_on(two[3]));
    CHECK(pages("--seed 5").at(1) == two[2]);
    CHECK(work_on(pages("--seed 6 --paper letter").at(1)) != work_on(two[2]));
    CHECK(mentions(in_shell(folder, "pdfinfo w.pdf").out, "(letter)"));
}

TEST_CASE("a worksheet that cannot be made is refused with the cause") {
    const auto [arguments, status, cause] = GENERATE(table<std::string, int, std::string>(
        {{"maths --output w.pdf", 2, "counting, sums, dice, puzzles"},
         {"dice --output w.svg", 2, "ends in .pdf"},
         {"dice --output w.pdf --copies 101", 2, "from 1 to 100"},
         {"dice --output none/w.pdf", 1, "none/w.pdf"},
         {"counting --output w.pdf --board <(echo 3 9) --squares 401", 1, "holds up to 400"}}));
    const TempDir folder;
    const Outcome outcome = in_shell(folder, "pegs worksheet " + arguments);
    CHECK(outcome.status == status);
    CHECK(mentions(outcome.err, cause));
    CHECK_FALSE(std::filesystem::exists(folder.path() / "w.pdf"));
}
#endif

} // namespace
} // namespace pegs::test
