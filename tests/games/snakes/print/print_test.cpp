#include "base/files.hpp"
#include "draw/typesetter.hpp"
#include "games/snakes/print/sheet.hpp"
#include "store/documents.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <algorithm>

namespace pegs::snakes {
namespace {

snakes::Rules rules_on(const std::string& name, int squares = 20, int columns = 5) {
    snakes::Rules rules;
    rules.board = snakes::Board(name, squares, columns, {{3, 11}, {17, 6}});
    return rules;
}

[[maybe_unused]] std::string tool_says(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "/usr/bin/env");
    const test::Outcome outcome = test::run({.arguments = arguments});
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

void check_margins(const draw::Drawing& page) {
    const Rect room = page.bounds().inset(-(0.5 - draw::paper_margin));
    CHECK(std::ranges::all_of(page.shapes(), [&](const draw::Shape& shape) {
        const Rect box = shape.path.bounds();
        return room.contains({box.x, box.y}) && room.contains({box.x + box.w, box.y + box.h});
    }));
    draw::Typesetter type;
    CHECK(std::ranges::all_of(page.labels(), [&](const draw::Label& label) {
        const Point half{type.set(label.text, label.font.typeface).width * label.font.size / 2, 0};
        return room.contains(label.at - half) && room.contains(label.at + half);
    }));
}

TEST_CASE("a sheet keeps inside its margins, and a wide board turns it on its side") {
    for (const Design design : {Design{Paper::a4}, Design{Paper::letter, draw::Style::outline}}) {
        check_margins(sheet(rules_on(std::string(60, 'W')), design));
        check_margins(sheet(rules_on("Wide", 27, 9), design));
    }
    CHECK(sheet(rules_on("Wide", 27, 9), {Paper::letter}).bounds().w == 792);
    CHECK(sheet(rules_on("Tall", 27, 3), {Paper::letter}).bounds().w == 612);
}

TEST_CASE("an outline has only black and white") {
    const draw::Drawing page = sheet(rules_on("Garden"), {.style = draw::Style::outline});
    CHECK(std::ranges::all_of(page.shapes(), [](const draw::Shape& shape) {
        const auto* colour = std::get_if<Colour>(&shape.paint);
        return colour != nullptr && (*colour == draw::black || *colour == white);
    }));
}

#ifndef _WIN32
TEST_CASE("any name stays text in both kinds of file, and the PDF has no bitmaps") {
    const test::TempDir folder;
    const std::string pdf = (folder.path() / "board.pdf").string();
    const std::string svg = (folder.path() / "board.svg").string();
    for (const std::string name : {R"(<b>Tom & "Jo's"</b>)", "Змеи", "蛇梯棋"}) {
        const snakes::Rules rules = rules_on(name + "\x01\xEF\xBF\xBF");
        write_sheet(pdf, rules, {}, Format::pdf);
        write_sheet(svg, rules, {}, Format::svg);
        const std::string text = tool_says({"pdftotext", "-enc", "UTF-8", pdf, "-"});
        CHECK(text.starts_with(name + '\n'));
        CHECK(text.find("Roll 2 dice with faces from 1 to 6.") != std::string::npos);
        CHECK(tool_says({"xmllint", "--xpath", "string(//*[name()='text'])", svg}).starts_with(name));
    }
    CHECK(std::ranges::count(tool_says({"pdfimages", "-list", pdf}), '\n') == 2);
}
#endif

TEST_CASE("a board too large for a page is refused, and the old file stays") {
    const test::TempDir folder;
    const auto file = folder.write("board.pdf", "old");
    CHECK_THROWS_AS(write_sheet(file, rules_on("Vast", 1001), {}, Format::pdf), std::runtime_error);
    CHECK(folder.read("board.pdf") == "old");
}

TEST_CASE("a new sheet stays in its folder and replaces no file") {
    const test::TempDir folder;
    folder.write("Garden.svg", "old");
    CHECK(add_file(folder.path(), sheet_file_name(rules_on("../Garden").board, Format::svg), "new") ==
          folder.path() / "Garden 2.svg");
    CHECK(folder.read("Garden.svg") == "old");
}

TEST_CASE("the paper follows the locale, and a chosen data folder takes the prints") {
    CHECK(draw::paper_of("en_US.UTF-8") == Paper::letter);
    CHECK(draw::paper_of("en_GB.UTF-8") == Paper::a4);
    CHECK(store::folder_for_documents("/chosen", "prints") == "/chosen/prints");
}

#ifndef _WIN32
TEST_CASE("the documents folder is the one that the desktop names, unless that is the home folder") {
    const test::TempDir home;
    test::set_home(home);
    test::set_variable("XDG_CONFIG_HOME", "");
    CHECK(documents_folder().empty());
    home.write(".config/user-dirs.dirs", "# note\nXDG_DOCUMENTS_DIR=\"$HOME/My files\"\n");
    CHECK(documents_folder() == home.path() / "My files");
    home.write(".config/user-dirs.dirs", R"(XDG_DOCUMENTS_DIR="$HOME/")");
    CHECK(documents_folder().empty());
}
#endif

} // namespace
} // namespace pegs::snakes
