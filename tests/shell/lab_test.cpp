#include "base/files.hpp"
#include "cli/programs.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace pegs::test {
namespace {

Launch lab_at(const std::string& link) {
    WindowFlags flags;
    read_link(all_games(), link, flags);
    return flags.launch;
}

void take_steps(Player& player, std::initializer_list<const char*> ids) {
    player.settle();
    for (const char* id : ids) {
        player.click(id);
        player.settle();
    }
}

std::string saved_file(Player& player, const char* button, const std::string& name) {
    take_steps(player, {button});
    REQUIRE(player.screen() == "saved");
    player.click("print-open");
    const std::string path = player.stage().take_file_to_open().value_or("");
    CHECK(path == (player.data() / "prints" / name).string());
    player.click("close");
    return read_file(to_path(path), 1U << 24U);
}

TEST_CASE("The class guesses, runs trials and is then shown the answer") {
    Player player({.speed = Speed::instant});
    take_steps(player, {"lab", "guess", "run-1", "run-10", "run-1000"});
    CHECK(player.screen() == "lab");
    CHECK(player.reads("Trials: 1,011."));
    CHECK(player.page().table.front() == std::vector<std::string>{"Total", "Trials"});
    CHECK_FALSE(player.reads("16.67%"));
    take_steps(player, {"answer"});
    CHECK(player.reads("The likeliest total: 7 (16.67%). You guessed it!"));
    CHECK(player.reads("more trials will even out that luck."));
    CHECK(player.page().table.at(6).back() == "16.67%");
    CHECK_FALSE(player.offers("guess"));
    take_steps(player, {"again"});
    CHECK(player.page().table.at(6) == std::vector<std::string>{"7", "0.00%"});
}

TEST_CASE("A tap on the chart or on the board marks the guess") {
    Player player(lab_at(GENERATE("lab=length", "lab=squares")));
    player.settle();
    player.click_at(player.page().spots().back().box.centre() + Point{3, 3});
    CHECK(player.control("guess").meaning.value > 0);
}

TEST_CASE("One trial is played out before it is counted, and many can be stopped") {
    Player player(lab_at("lab=length&seed=7"));
    player.settle();
    player.click("run-1");
    for (int step = 0; step < 30; ++step) {
        player.finish_work();
        player.wait(0.1);
    }
    CHECK_FALSE(player.pictures("token").empty());
    CHECK_FALSE(player.reads("Trials: 1."));
    player.click("stop");
    CHECK(player.reads("Trials: 1. The latest gave:"));

    player.click("run-1000");
    for (int step = 0; step < 4; ++step) {
        player.wait(0.1);
        player.finish_work();
    }
    player.click("stop");
    const auto stopped = player.page().table;
    CHECK_FALSE(player.reads("Trials: 1."));
    CHECK_FALSE(player.reads("Trials: 1,001."));
    player.wait(2);
    player.finish_work();
    CHECK(player.page().table == stopped);
}

TEST_CASE("The bins are fixed before the first trial, and serve a second set of rules too") {
    Player player(lab_at("lab=length&seed=7&speed=instant"));
    const auto bins = [&] {
        return mapped(player.page().table, [](const auto& row) { return row.front(); });
    };
    take_steps(player, {});
    const std::vector<std::string> first = bins();
    take_steps(player, {"run-10"});
    CHECK(bins() == first);
    take_steps(player, {"compare", "preset-quick", "close", "run-1000", "answer"});
    CHECK(bins() == first);
    CHECK(player.page().table.front().size() == 5);
    CHECK(player.reads("(A) Rounds in an average game: 22.39"));
    CHECK(player.reads("(B) Rounds in an average game:"));
    CHECK(player.chosen<snakes::Game>().rules == snakes::Rules());
    take_steps(player, {"compare", "remove"});
    CHECK(player.page().table.front().size() == 2);
}

TEST_CASE("Each question keeps its trials and its guess, until the rules change") {
    Player player(lab_at("lab=length&speed=instant"));
    take_steps(player, {"guess", "run-10", "question-score", "run-1", "question-length"});
    CHECK(player.reads("Trials: 10."));
    CHECK(player.control("guess").meaning.value > 0);
    take_steps(player, {"question-first", "rules", "preset-quick", "close", "question-length"});
    CHECK_FALSE(player.reads("Trials: 10."));
}

TEST_CASE("Squares that are visited alike have like colours, however their counts rank") {
    Player player(lab_at("lab=squares&seed=1&speed=instant&board=squares+100"));
    take_steps(player, {"run-1000"});
    const ui::Page page = player.page();
    const auto is_dark = [](const ui::Mark& mark) {
        const auto* panel = std::get_if<ui::Panel>(&mark);
        return panel != nullptr && panel->radius == 0 && panel->box.h > 20 && panel->fill.opacity == 1 &&
               (panel->fill.rgb >> 8U & 0xFFU) < 0x70;
    };
    const auto dark = std::ranges::count_if(page.canvas().marks, is_dark);
    CHECK(dark > 0);
    CHECK(dark < 12);
}

TEST_CASE("The lab says when its answer is not exact, or when the rules cannot be played") {
    Player player(lab_at("lab=length&board=quick&bump&speed=instant"));
    take_steps(player, {"answer"});
    CHECK(player.reads("come from a long simulation"));
    take_steps(player, {"rules", "preset-chutes", "dice-more", "close"});
    CHECK(player.reads("trap"));
    CHECK_FALSE(player.control("run-1").enabled);
}

TEST_CASE("A chart is saved as CSV and as SVG") {
    Player player(lab_at("lab=score&seed=7&speed=instant"));
    take_steps(player, {"run-1000", "answer", "table"});
    CHECK(
        saved_file(player, "save-csv", "score-trials.csv").starts_with("score,games,share,exact_chance\n0,"));
    CHECK(saved_file(player, "save-exact", "score-answer.csv").starts_with("score,chance\n0,0.04043802"));
    const std::string svg = saved_file(player, "save-svg", "score.svg");
    for (const char* words :
         {">What score does a board end on?<", "Trials: 1,000<", ">Seed 7<", ">16-20<", ">Exact<"}) {
        CHECK(svg.find(words) != std::string::npos);
    }
    saved_file(player, "save-svg", "score 2.svg");
}

TEST_CASE("Worksheets are saved on a desktop, and printed in a browser") {
    Player desktop(lab_at("lab=totals&seed=7"));
    take_steps(desktop, {"worksheets", "worksheet-dice"});
    CHECK(saved_file(desktop, "print-save", "dice-7.pdf").starts_with("%PDF"));

    std::string printed;
    Player browser(lab_at("lab=totals&seed=7"), usual_window, {}, nullptr, {}, all_games(),
                   ui::Browser{.print = [&](const std::string& pages) { printed = pages; }});
    take_steps(browser, {"worksheets", "worksheet-sums", "copies-more", "print-save"});
    CHECK(std::ranges::count(printed, '\f') == 3);
    CHECK(browser.screen() == "worksheets");
}

TEST_CASE("A link from the lab gives another class the same trials") {
    Player teacher(lab_at("lab=first&speed=instant"));
    take_steps(teacher, {"compare", "players-more", "close", "run-1000", "share", "share-copy", "close"});
    Player pupil({.speed = Speed::instant});
    pupil.send(ui::TextPasted{teacher.stage().take_copied().value_or("")});
    take_steps(pupil, {"run-1000"});
    CHECK(pupil.page().table.size() == 4);
    CHECK(pupil.page().table == teacher.page().table);
}

} // namespace
} // namespace pegs::test
