#include "base/files.hpp"
#include "games/elimination/puzzle/words.hpp"
#include "support/catch.hpp"

namespace pegs::elimination {
namespace {

using std::chrono::days;

const Day eve = parse_day("2026-12-31").value();

Diary sample_diary() {
    return parse_diary(read_file(PEGS_SAMPLES "/samples/puzzles-format-1.json", largest_diary),
                       "puzzles.json");
}

/// Solved so many days before the eve.
Diary solved_on(std::initializer_list<int> days_ago) {
    Diary diary;
    for (const int ago : days_ago) {
        diary[{eve - days(ago), Level::easy}].solved = true;
    }
    return diary;
}

TEST_CASE("Format 1 of the puzzles opens whole") {
    const Diary diary = sample_diary();
    const PuzzleId begun{eve, Level::easy};
    const PuzzleId practice{std::nullopt, Level::hard};
    CHECK(board_of(begun, diary.at(begun)).free() == Holes{6, 7});
    CHECK(board_of(practice, diary.at(practice)).free() == Holes{2, 6, 9, 10, 11, 12});
    CHECK(diary.at({eve - days(2), Level::hard}) == Attempt{.hints = 2, .solved = true, .zone = 60});
    CHECK(parse_diary(diary_text(diary), "puzzles.json") == diary);
}

TEST_CASE("Damaged puzzles are refused by the name of the key") {
    const auto [good, bad] =
        GENERATE(table<std::string, std::string>({{R"("level":"hard")", R"("level":"evil")"},
                                                  {R"("date":"2026-12-29")", R"("date":"2026-02-30")"},
                                                  {R"("pegs":[[4,8])", R"("pegs":[[4,13])"},
                                                  {R"("pegs":[[4,8])", R"("pegs":[4,[8])"},
                                                  {R"("hints":2)", R"("hints":-2)"},
                                                  {R"("seed":"7")", R"("seed":"x")"}}));
    std::string text = diary_text(sample_diary());
    text.replace(text.find(good), good.size(), bad);
    CHECK_THROWS_WITH(parse_diary(text, "puzzles.json"), containing(good.substr(1, 4)));
    CHECK_THROWS_AS(parse_diary(R"({"format": 2})", "puzzles.json"), NewerFormat);
}

TEST_CASE("A streak lasts through midnight, and ends when a whole day is missed") {
    const Diary diary = solved_on({0, 1, 2, 4, 5, 6, 7});
    CHECK(streaks_in(diary, eve, 0).current == 3);
    CHECK(streaks_in(diary, eve + days(1), 0).current == 3);
    CHECK(streaks_in(diary, eve + days(2), 0).current == 0);
    CHECK(streaks_in(diary, eve + days(2), 0).longest == 4);
    CHECK(streaks_in(merged(diary, solved_on({3})), eve, 0).current == 8);
}

TEST_CASE("A wrong clock wipes no streak, even if a puzzle is solved by it") {
    const Diary diary = solved_on({0, 1, 2});
    CHECK(streaks_in(diary, Day(), 0).current == 3);
    CHECK(streaks_in(merged(diary, solved_on({-4000, 20'000})), eve, 0).current == 3);
    CHECK(streaks_in(solved_on({90, -4000}), eve, 0).current == 0);
}

TEST_CASE("A date that is skipped by flying east breaks no streak") {
    constexpr int east = 14 * 60;
    Diary diary = solved_on({2, 3});
    CHECK(streaks_in(diary, eve, east).current == 2);
    diary[{eve, Level::hard}] = {.solved = true, .zone = east};
    CHECK(streaks_in(diary, eve, east).current == 3);
    CHECK(streaks_in(diary, eve - days(1), -east).current == 3);
}

TEST_CASE("A day's result tells no hole and no roll") {
    Diary diary = solved_on({0});
    diary[{eve, Level::medium}] = {.hints = 1, .solved = true};
    diary[{eve, Level::hard}] = {.pegs = {{10}}};
    CHECK(result_to_share(diary, eve, 3) == "Pegs & Ladders · Daily puzzle 2026-12-31\n🟩 Easy · No "
                                            "hints\n🟨 Medium · 1 hint\n⬜ Hard\nStreak: 3 days");
}

} // namespace
} // namespace pegs::elimination
