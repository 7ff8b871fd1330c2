#include "games/snakes/boards/board_file.hpp"

#include "base/text.hpp"
#include "player/player.hpp"
#include "support/catch.hpp"

namespace pegs::snakes {
namespace {

const std::vector<Jump> whole_garden{{3, 15}, {7, 19}, {11, 2}, {22, 9}, {28, 16}};

/// The refusal, or else all the warnings.
std::string told_of(const std::function<BoardReading()>& read) {
    try {
        return join(read().warnings, "\n");
    } catch (const FileError& error) {
        return error.what();
    }
}

void check_told(const std::string& text, const std::string& expected) {
    const std::string told = told_of([&] { return parse_board(text, "b"); });
    CAPTURE(text, told, expected);
    CHECK(told.find(expected) != std::string::npos);
}

} // namespace

TEST_CASE("The ways that people write a board are read without a word") {
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(PEGS_SAMPLES "/board/samples/garden")) {
        CAPTURE(file.path());
        const BoardReading read = read_board(file.path());
        CHECK(read.board.squares() == 30);
        CHECK(read.board.jumps() == whole_garden);
        CHECK(read.warnings.empty());
        ++files;
    }
    CHECK(files == 9);
    CHECK(read_board(PEGS_SAMPLES "/board/samples/garden/quoted.csv").board.name() == "Garden");
}

TEST_CASE("A board is read in five languages, and its size however it is put") {
    for (
        const char* text : {
            "Jardín\nNúmero de casillas: 30\nEscalera de 3 a 15\nSerpiente de la casilla 11 a la 2",
            "Nombre: Jardín\nTAMAÑO: 30\nTipo;A;De\nEscalera;15;3\nSerpiente;2;11",
            "Nombre de cases : 30\nÉchelle de 3 à 15\nSerpent de 11 à 2",
            "Taille : 30\nCase d’arrivée;Case de départ\n15;3\n2;11",
            "Сад\nРазмер: 30\nЛестница с 3 на 15\nЗмея от 11 до 2",
            "Клеток: 30\nКуда;Откуда\n15;3\n2;11",
            "Zeilen: 5\nSpalten: 6\nLeitern\n3 15\nSchlangen\n11 2",
            "Клетки: 30\nЛестницы: 3-15\nЗмеи: 11-2",
            "Cases: 30\nÉchelles: 3-15\nSerpents: 11-2",
            "Board: 30\nLadders (1):\nL1: 3-15\nSnakes - 1\nS1 11 2\n12.03.2024",
            "Die Schlange\nSize: 6 by 5\nIf you land on 3, go to 15\nLand on 11, go to 2",
            "Размер доски: 30\nЛестницы\nЛестница с клетки 3 на клетку 15\nУдавы\n11 2",
            "Size: 30\nLadders: 1\nSnakes: 1\n3 15\n11 2\n2 jumps\nDate: 12/03/24",
            "Size: 30\n# columns: to, from\n15,3\n2,11",
            "Size: 30\n№, Ending point, Starting point\n1, 15, 3\n2, 2, 11",
            R"({"grid": "6x5", "jumps": [{"square": 3, "to": 15}, {"endPoint": 2, "startPoint": 11}]})",
            "Felder;30\nZielfeld;Startfeld\n15;3\n2;11",
            R"({"größe": 30, "leitern": [{"von": 3, "nach": 15}], "schlangen": [{"schwanz": 2, "kopf": 11}]})",
            R"({"filas": 5, "columnas": 6, "escaleras": [{"a": 15, "de": 3}], "serpientes": {"11": 2}})",
            R"({"numRows": 5, "NUMCOLS": 6, "numberOfLadders": 1, "jumps": [[3, 15], [11, 2]]})",
            R"({"totalsquares": 30, "version": "1.0", "colour": "#008000", "3": 15, "11": 2})",
            R"({"cell_count": 30, "snakes_and_ladders": {"3": 15, "11": 2}})",
            R"({"size": {"width": 6, "height": 5}, "3": 15, "11": 2})",
            R"({"size": "6x5", "3": 15, "11": 2})",
            R"({"total": 30, "3": 15, "11": 2})",
            "5 rows x 6 columns\n3 15\n11 2\nTotal: 2",
            "Size: 30, 6 columns\nA: 3 -> 15\nB: 11 -> 2",
            "Snakes and Ladders 6x5\n1,1\n11,2\n3,15",
            "Exported 2026-03-14 10:30\n30\ntype,color,from,to\nladder,#ff0000,3,15\nsnake,#008000,11,2",
            "Here it is:\n```\nSize: 30\n3 15\n11 2\n```\nEnjoy!",
        }) {
        CAPTURE(text);
        CHECK(told_of([&] { return parse_board(text, "b"); }).empty());
        const Board board = parse_board(text, "b").board;
        CHECK(board == Board(board.name(), 30, 6, {{3, 15}, {11, 2}}));
    }
}

TEST_CASE("What is not understood is named, with its line") {
    const auto told = [](const std::string& name) {
        return told_of([&] { return read_board(PEGS_SAMPLES "/board/samples/told/" + name); });
    };
    for (const auto& [name, expected] : std::vector<std::pair<std::string, std::string>>{
             {"board.xml", ", line 1: \"<board size"},
             {"names-after.txt", ", line 9: the jump from 2 has no end"},
             {"title-with-numbers.txt", ", line 1: \"Class 4,5\" was read only as the title"},
             {"trailing-comma.json", ", line 1: the JSON is broken"},
             {"unknown-header.csv", ", line 2: the header \"Naar;Van\" was not understood"},
             {"unknown-words.txt", ", line 3: \"Scala da 7 a 19\" cannot be read as a jump"},
         }) {
        CAPTURE(told(name));
        CHECK(told(name).find(name + expected) != std::string::npos);
    }
    CHECK(read_board(PEGS_SAMPLES "/board/samples/told/title-with-numbers.txt").board ==
          Board("Class 4,5", 30, 6, whole_garden));

    check_told("{\"3\": 15,\n\"velden\": 30}", "b, line 2: \"velden\" was not understood");
    check_told(R"({"3": 15, "cellSize": 60})", "\"cellSize\" was not understood");
    check_told(R"({"3": 15, "dice": {"sides": 8}})", "\"dice\" was not understood");
    check_told(R"({"3": 15, "size": 30, "rows": 7, "columns": 6})", "7 does not fit");
    check_told(R"([{"from": 3, "to": 15, "length": 12}])", "\"length\" was not understood");
    check_told("from,to,length\n3,15,12", "\"length\" was not understood");
    check_told("Velden: 30\n3 15", "line 1: \"Velden: 30\" was not understood");
    check_told("Scala da 7 a 19\n3 15", "line 1: \"Scala da 7 a 19\" was read only as the title");
    check_told("3 15\nTrap van 7 naar 19", "line 2: \"Trap van 7 naar 19\" was not understood");
    check_told("3 15\nLeiter von sieben bis neunzehn", "line 2: \"Leiter von");
    check_told("3 15\nBeanstalk 7,19", "line 2: \"Beanstalk 7,19\" was read as a jump");
    check_told("3 15\n7 19 added in 2024", "line 2: \"7 19 added in 2024\" was not understood");
    CHECK(parse_board("Size: 3000\n1950 goes to 2010", "b").board.jumps() == std::vector<Jump>{{1950, 2010}});
    check_told("Snakes\nGreen ones\n2 11", "line 3: a snake must go down");
    check_told("2 ladders, 1 snake\n3 15\n11 2", "line 1: 2 does not fit");
    check_told("```json\n{\"3\": 15}\n```\nAlso try 7 with 19 there", "line 4: ");
    CHECK(parse_board("Garden\n2-4 players\n3 15", "b").board.jumps() == std::vector<Jump>{{3, 15}});
    CHECK(parse_board(R"({"3": 15, "cellSize": 60})", "b").board.squares() == 100);
}

TEST_CASE("A page break is a space, on a line of its own too") {
    const BoardReading read = parse_board("3 15\n\f\n\v\n\f7\v19\n\f# 1 2\n\f", "b");
    CHECK(read.board.jumps() == std::vector<Jump>{{3, 15}, {7, 19}});
    CHECK(read.warnings.empty());
}

TEST_CASE("A title or a remark with two numbers is no jump, and is told") {
    for (const std::string line :
         {"Zahlen von 1 bis 20", "Числа от 1 до 20", "Los números del 1 al 20", "Alter: von 5 bis 8",
          "Von 2 bis 4 Spieler", "Snakes and Ladders (1 to 30)", "Snakes & Ladders, ages 5-7",
          "Title: Numbers from 1 to 20", "Note: squares run from 1 to 30", "Ladder game 1-20", "Board 1-20",
          "Squares 1 to 30"}) {
        CAPTURE(line);
        const BoardReading read = parse_board(line + "\n3 15\n11 2", "b");
        CHECK(read.board.jumps() == std::vector<Jump>{{3, 15}, {11, 2}});
        CHECK(read.warnings.size() == 1);
    }
    check_told("Garden\nGoal 30\n3 15", "line 2: \"Goal 30\" was not understood");
    check_told("5 rows of 6\n3 15", "line 1: ");
    CHECK(parse_board("Dice Game\n3 15", "b").board.name() == "Dice Game");
    CHECK(parse_board(R"({"3": 15, "settings": {"name": "usual"}})", "b").board.name() == "b");
}

TEST_CASE("A range above the jumps is no jump, whatever its unit is called") {
    for (const std::string line :
         {"1-2 класс", "2-4 Personen", "From 4 to 8 years old", "Von 2 bis 4 Spielern", "De 2 a 4 personas",
          "5-10 min", "Start: 1, Ziel: 30", "Start 1, Finish 30"}) {
        for (const std::string& text :
             {line + "\nSize: 30\n3-15\n11-2", "Garden\nSize: 30\n" + line + "\n3 15\n11 2"}) {
            CHECK(parse_board(text, "b").board.jumps() == std::vector<Jump>{{3, 15}, {11, 2}});
            check_told(text, '"' + line + '"');
        }
        check_told("Size: 30\n3 15\n" + line, "line 3: \"" + line + '"');
    }
}

TEST_CASE("A number that may be a distance is never taken for a square without a word") {
    for (const std::string line : {"Feld 3: 12 Felder vor", "3: 12 vor", "3: +12", "At 3 go up 12", "3 up 12",
                                   "3 - вперёд на 12", "Ladder 3 (12)", "Case 12 : recule de 3"}) {
        check_told(line, "line 1: \"" + line + "\" was read as a jump from 3 to 12");
    }
    check_told("Größe: 30\nFeld 3: 12 Felder vor\n11 2", "was read as a jump from 3 to 12");
    check_told("3 15\nSquare 20: go back 3", "line 2: \"Square 20: go back 3\" was not understood");
    for (const char* text : {"3 goes up to 15\n11 goes back to 2", "Von 3 hoch auf 15\nVon 11 zurück auf 2",
                             "3 15 beanstalk\n11,2,adder", "Go to 15 from 3\nSnake 11-2 (green)"}) {
        CAPTURE(text);
        const BoardReading read = parse_board(text, "b");
        CHECK(read.board.jumps() == std::vector<Jump>{{3, 15}, {11, 2}});
        CHECK(read.warnings.empty());
    }
}

TEST_CASE("A title is not taken for a heading, nor a remark for the end of one, without a word") {
    for (const std::string title :
         {"Snake Island", "Snake Island 2", "The Snake", "Ladder Land", "Back to start", "Go to Start"}) {
        CHECK(parse_board(title + "\n3 15\n11 2", "b").board == Board(title, 100, 10, {{3, 15}, {11, 2}}));
    }
    check_told("The snakes\n2 11", "line 1: \"The snakes\" was read only as the title");
    check_told("The snakes\n2 11\nThe ladders\n3 15", "line 2: a snake must go down");
    check_told("Snakes\n11 2\n(green)\n9 22", "line 3: the header \"(green)\" was not understood");
    check_told("Ladders\n3 15\nSerpenti\n2 11", "line 3: the header \"Serpenti\" was not understood");
    check_told("Each line has the end and then the start\n15 3", "line 1: the header");
}

TEST_CASE("Rows in JSON follow their header, and a setting holds no jumps") {
    for (const char* text : {R"({"columns": ["to", "from"], "data": [[15, 3], [2, 11]]})",
                             R"({"jumps": [[15, 3], [2, 11]], "header": ["Nach", "Von"]})",
                             R"({"colours": ["red", "blue"], "data": [[3, 15], [11, 2]]})",
                             R"({"players": {"1": 5, "2": 9}, "jumps": [[3, 15], [11, 2]]})"}) {
        CAPTURE(text);
        CHECK(parse_board(text, "b").board.jumps() == std::vector<Jump>{{3, 15}, {11, 2}});
    }
    check_told(R"({"size": 30, "players": {"1": 5, "2": 9}})", "\"players\" was not understood");
}

TEST_CASE("A header that is not understood is told, wherever it stands above the jumps") {
    for (const std::string header : {"Naar;Van\nSize: 30\n# ours", "Where you end up;Where you stop",
                                     "Goes to, Lands on", "rows cols"}) {
        check_told(header + "\n15,3\n2,11", "line 1: the header");
    }
}

TEST_CASE("XML, YAML and code are refused with a board that can be read") {
    const std::string example = "Squares: 30\nLadders: 3-15, 7-19\nSnakes: 11-2, 22-9";
    CHECK(parse_board(example, "b").board == Board("b", 30, 6, {{3, 15}, {7, 19}, {11, 2}, {22, 9}}));
    for (const char* text :
         {"<?xml version=\"1.0\"?>\n<board/>", R"(<ladder from="3" to="15"/>)",
          "ladders:\n  - from: 3\n    to: 15", "ladders:\n  - - 3\n    - 15", "{ladders: {3: 15}}",
          "import random\nladders = {3: 15}\nroll = random.randint(1, 6)", "print('no board')"}) {
        check_told(text, '\n' + example);
    }
}

TEST_CASE("The window tells what it did not understand, however the board is taken up") {
    const test::TempDir home;
    std::filesystem::create_directory(home.path() / "boards");
    const auto file = home.write("boards/ours.txt", "Size: 30\nNaar;Van\n3;15\n2-4 players");
    const std::string notice = "ours.txt, line 2: the header \"Naar;Van\" was not understood";
    test::Player player({}, test::usual_window, home.path());
    SECTION("dropped") {
        player.drop(file);
    }
    SECTION("chosen") {
        player.click_each({"setup-snakes", "tab-board"});
        CHECK_FALSE(player.reads(notice));
        player.click("board-5");
    }
    CHECK(player.reads(notice));
    const std::string next = "ours.txt, line 4: \"2-4 players\" was not understood";
    CHECK_FALSE(player.reads(next));
    player.wait(12);
    CHECK_FALSE(player.reads(notice));
    CHECK(player.reads(next));
    CHECK(player.chosen<Game>().rules.board.squares() == 30);
}

} // namespace pegs::snakes
