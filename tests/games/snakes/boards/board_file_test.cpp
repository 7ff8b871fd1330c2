#include "games/snakes/boards/board_file.hpp"

#include "base/text.hpp"
#include "rules/snakes/board.hpp"
#include "support/catch.hpp"
#include "support/temp_dir.hpp"

namespace pegs::snakes {
namespace {

using Jumps = std::vector<snakes::Jump>;
using TextPairs = std::vector<std::pair<std::string, std::string>>;

std::filesystem::path board_sample(const std::string& name) {
    return std::filesystem::path(PEGS_SAMPLES "/board/samples") / name;
}

Board parsed(const std::string& text, const std::filesystem::path& file, std::optional<int> squares = {}) {
    return parse_board(text, file, squares).board;
}

Board opened(const std::filesystem::path& file) {
    return read_board(file).board;
}

Jumps garden_jumps() {
    return {{3, 15}, {7, 19}, {11, 2}, {28, 16}};
}

template <class Read>
void check_board_refused(Read read, const std::string& expected) {
    std::string message = "accepted";
    try {
        read();
    } catch (const FileError& error) {
        message = error.what();
    }
    CAPTURE(message, expected);
    CHECK(message.find(expected) != std::string::npos);
}

void check_texts_refused(const TextPairs& cases) {
    for (const auto& refused : cases) {
        CAPTURE(refused.first.substr(0, 80));
        check_board_refused([&] { parsed(refused.first, "b"); }, refused.second);
    }
}

} // namespace

TEST_CASE("Every kind of board file gives the same board") {
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(board_sample("small"))) {
        CAPTURE(file.path());
        const snakes::Board board = opened(file.path());
        CHECK(board.squares() == 30);
        CHECK(board.jumps() == garden_jumps());
        ++files;
    }
    CHECK(files >= 14);
}

TEST_CASE("A square may be written with a point or an exponent") {
    for (const std::string square : {"14.", "14.0", "1.4e1", ".14E+2", "140e-1"}) {
        CHECK(parsed("from,to\n4," + square, "b").jumps() == Jumps{{4, 14}});
    }
    check_texts_refused({{"from,to\n4,14e", "not a square"},
                         {"from,to\n4,e14", "not a square"},
                         {"4 1e999", "off the board"}});
}

TEST_CASE("A board of format 1 opens") {
    CHECK(opened(board_sample("small/format-1.json")) == snakes::Board("Garden", 30, 5, garden_jumps()));
}

TEST_CASE("A board survives being written and being printed") {
    for (const auto& built_in : snakes::built_in_boards()) {
        CHECK(parsed(board_text(built_in.board), "b") == built_in.board);
        const snakes::Board printed = parsed(built_in.board.text(), "b");
        CHECK(printed.squares() == built_in.board.squares());
        CHECK(printed.jumps() == built_in.board.jumps());
    }
}

TEST_CASE("A board is named by its title, or else by its file") {
    CHECK(opened(board_sample("small/windows-1252.csv")).name() == "Zoë’s garden");
    CHECK(opened(board_sample("small/utf-16.txt")).name() == "Garden 🐍");
    CHECK(parsed("4 14", "boards/caf\xE9.txt").name() == "café");
    CHECK(parsed("Name: Snake {0}\n4 14", "b").name() == "Snake {0}");
    CHECK(parsed(R"({"name": "a\u001b\nb", "4": 14})", "b").name() == "a  b");
    CHECK(parsed(std::string(500, 'a') + "\n4 14", "b").name() == std::string(60, 'a'));
}

TEST_CASE("A file's own size comes first, and columns are near its square root") {
    CHECK(parsed("4 14", "b").squares() == 100);
    CHECK(parsed("4 14", "b", 64).squares() == 64);
    CHECK(parsed("30\n4 14", "b", 64).squares() == 30);
    CHECK(parsed(R"({"board": {"size": 30}, "ladders": [[4, 14]]})", "b").squares() == 30);
    CHECK(parsed("1\n4 14", "b").squares() == 100);
    for (const auto& [squares, columns] : {std::pair{100, 10}, {30, 6}, {64, 8}, {97, 10}, {9, 3}}) {
        CHECK(parsed("2 5", "b", squares).columns() == columns);
    }
}

TEST_CASE("Jumps are read however they are typed") {
    for (const char* text : {
             "4to14\n17=>7",
             "[4, 14]\n[17, 7]",
             "[Ladders]\n4=14\n[Snakes]\n17=7",
             "from 4, to 14\nto: 7, from: 17",
             "Snakes\n17 7\nLadders and snakes\n4 14",
             "L 4 14\nS 17 7",
             "4,14,ladder,\n17,7,snake,",
             "Ladder #1: 4 to 14\nSnake 1: tail 7, head 17",
             "Ladders (top, bottom)\n14 4\nSnakes\n17 7",
             "Ladders: 1\n4 14\n1 snake\n17 7",
             "1 ladder, 1 snake\n4 14\n17 7",
             "Snake Pit\n4 14 avoids the snake\n17 7\nDrawn for the school fair",
             "Season 2023-24\n2024-05-01\n4 14\n17 7",
             "To Ann, from Ben\n4,14\n17,7",
             "The end, at last\n4,14\n17,7",
             "type,from,to\nladder,4,14\nsnake,17,7\nTotal,21,21",
             "Back to start\n4 14\n17 7",
             "# end,start\n1.4e+01,4\n7,17",
             "To   From\n14   4\n 7   17",
             "Destination,Square\n14,4\n7,17",
             ",fromSquare,to_square\n0,4,14\n1,17,7",
             "Ladders,Snakes\n4-14,17-7",
             "Ladders,,Snakes,\n4,14,17,7",
             "Ladders;;\nbottom;top;\n4;14;\nSnakes;;\nbottom;top;\n7;17;",
             "Von;Nach\n４;１４\n17;7\n\x1A",
             R"([[4, 14, "ladder"], {"17": 7}])",
             R"({"ladders": [{"head": 14, "tail": 4}], "snakes": [[17, 7]], "dice": [1, 6]})",
         }) {
        CAPTURE(text);
        Jumps jumps;
        CHECK_NOTHROW(jumps = parsed(decode_text(text), "b").jumps());
        CHECK(jumps == Jumps{{4, 14}, {17, 7}});
    }
}

TEST_CASE("A refusal gives the file, the line and the cause") {
    for (const auto& refused : TextPairs{
             {"snake-up.csv", ", line 3: a snake must go down, but 2 leads to 11"},
             {"ladder-down.txt", ", line 2: a ladder must go up, but 15 leads to 3"},
             {"repeated-key.json", ", line 3: square 3 already leads to 15 (line 2)"},
             {"itself.txt", ", line 1: square 8 leads to itself"},
             {"too-far.txt", ", line 2: 101 is off a board of 100 squares; state another size"},
             {"last.txt", ", line 2: nothing may start on the last square"},
             {"zero.txt", ", line 1: there is no square 0"},
             {"no-end.csv", ", line 3: the jump from 7 has no end"},
             {"fraction.csv", ", line 2: 15,5 is not a square"},
             {"date.csv", ", line 2: \"19-Jul\" cannot be read as a jump"},
             {"cut-short.json", ", line 3: the JSON ends too soon"},
             {"broken.json", ", line 3: the JSON is broken at column 1"},
             {"newer.json", ", line 1: it was written by a newer version"},
             {"misspelt.json", ", line 2: \"laders\" seems to hold jumps"},
             {"remarks.txt", ": there is no board in it"},
         }) {
        check_board_refused([&] { opened(board_sample("refused/" + refused.first)); },
                            refused.first + refused.second);
    }
}

TEST_CASE("A line that may be a jump is never skipped") {
    for (const std::string line : {"9 31 5", "9 3l", "l9 31", "nine,31", "x,31", "9 ->", "9 to", "-9 31",
                                   "9,-31", "9 <-> 31", "ladder from 9", "9 start 31 end", "9,5;31,5"}) {
        check_texts_refused({{line + "\n4 14\n17 7", "b, line 1: "}, {"4 14\n" + line, "b, line 2: "}});
    }
    check_texts_refused({
        {"9 31\nClass 4-5", "line 2: \"Class 4-5\" cannot be read"},
        {"4 14\n9\n17 7", "line 2: the jump from 9 has no end"},
        {"from,to\n4,14,9,31", "line 2: 9 is in a column that the header does not name"},
        {"from;to;;\n4;14;9;31", "line 2: 9 is in a column that the header does not name"},
        {"from,to\n#DIV/0!,14\n17,7", "line 2: #DIV/0! is not a square"},
        {"from,to\n90\n4,14", "line 2: the jump from 90 has no end"},
        {"from,to\n,14", "line 2: the jump to 14 has no start"},
        {"from,to,note\n4,14,\"oops\n9,x,\"b\" c", "line 3: x is not a square"},
        {"| 1 | 2 | 3 | 4+14 | 5 | 7", "square 6 should come next"},
        {R"({"ladders": [4, 14]})", "entry 1 of the list is 4"},
        {R"([[4, 14, 9]])", "more than two squares"},
        {R"([{"from": 4, "to": 14, "to": 15}])", "given twice"},
        {R"({"ladders": {"from": [4, 9], "to": [14, 31]}})", "[…] is not a square"},
        {R"([{"from": 4}])", "the jump from 4 has no end"},
        {R"({"snakes": [{"type": "ladder", "from": 4, "to": 14}]})", "both a ladder and a snake"},
    });
}

TEST_CASE("Titles with numbers are no jumps, and comments may number jumps or head them") {
    for (const char* text :
         {"Board 1 of 3\n4 14\n17 7", "Room 12, version 2\n4 14\n17 7", "Class 4-5\n4 14\n17 7",
          "Snakes & Ladders 2\n4 14\n17 7", "#1 4 14\n#2 17 7\n#5 9", "Ladders\n4 14\n# Snakes\n17 7",
          "# Ladders\n4 14\n# slippery ones\n17 7"}) {
        CAPTURE(text);
        CHECK(parsed(text, "b").jumps() == Jumps{{4, 14}, {17, 7}});
    }
    CHECK(parsed("Von;Nach\n4;14", "b").name() == "b");
    check_texts_refused(
        {{"# Snakes\n7 17", "line 2: a snake must go down"}, {"from,4,9\nto,14,31", "line 1"}});
}

TEST_CASE("A board file past a limit is refused") {
    check_texts_refused({
        {std::string(33, '[') + std::string(33, ']'), "nested more than 32 deep"},
        {R"({"squares": 10001})", "9 to 10000 squares, not 10001"},
        {"Size: 8", "9 to 10000 squares, not 8"},
        {"4 4294967310", "4294967310 is off the board"},
        {"4 1e999", "1e999 is off the board"},
        {R"({"columns": 101, "4": 14})", "cannot have 101 columns"},
        {std::string("{\"4\": 14}\0{", 11), "not a text file"},
    });
    const test::TempDir home;
    check_board_refused([&] { opened(home.write("b", std::string(largest_board_file + 1, '\n'))); },
                        "too large");
#ifndef _WIN32
    check_board_refused([] { opened("/dev/zero"); }, "/dev/zero");
#endif
    CHECK(parsed("{\"4\": 14, \"x\": " + std::string(31, '[') + std::string(31, ']') + "}", "b").jumps() ==
          Jumps{{4, 14}});
}

} // namespace pegs::snakes
