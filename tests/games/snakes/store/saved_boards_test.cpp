#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/store/saved_boards.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/temp_dir.hpp"

#include <thread>

namespace pegs::snakes {
namespace {

snakes::Board board_called(const std::string& name, int ladder_top = 14) {
    return {name, 30, 6, {{4, ladder_top}, {27, 3}}};
}

struct ShelfInFolder {
    test::TempDir dir;
    SavedBoards boards{dir.path()};

    SavedBoard saved(const snakes::Board& board, const std::optional<SavedBoard>& origin = {}) const {
        return std::get<SavedBoard>(boards.save(board, origin));
    }
    Clash clash(const snakes::Board& board, const std::optional<SavedBoard>& origin = {}) const {
        return std::get<Clash>(boards.save(board, origin));
    }
};

TEST_CASE_METHOD(ShelfInFolder, "A board of any name is saved inside the boards folder and read back") {
    const std::vector<std::pair<std::string, std::string>> names{
        {"../../up", "../../up"},
        {"/a/b", "/a/b"},
        {"..", ".."},
        {".", "."},
        {".hidden", ".hidden"},
        {"", "My board"},
        {"🐍🪜", "🐍🪜"},
        {"蛇", "蛇"},
        {R"(<"a\&>{0})", R"(<"a\&>{0})"},
        {" two\nlines ", "two lines"},
        {"caf\xE9", "café"},
        {std::string(5000, 'x'), std::string(60, 'x')}};
    for (const auto& [typed, kept] : names) {
        const SavedBoard origin = saved(board_called(typed));
        CHECK(origin.file.parent_path() == boards.folder());
        CHECK(read_board(origin.file).board == board_called(kept));
    }
    CHECK(boards.list().size() == names.size());
}

TEST_CASE_METHOD(ShelfInFolder, "Saving replaces only the board that was opened, as it was opened") {
    const SavedBoard first = saved(board_called("Garden"));
    CHECK(clash(board_called("GARDEN", 15)).why == Clash::Why::another_board);
    CHECK(clash(board_called("classic")).why == Clash::Why::built_in);

    const SavedBoard second = saved(board_called("Garden", 15), first);
    CHECK(second.file == first.file);
    const Clash stale = clash(board_called("Garden", 16), first);
    CHECK(stale.why == Clash::Why::changed_meanwhile);
    CHECK(stale.rival == second);
    CHECK_THROWS_AS(boards.replace(first, board_called("Garden", 16)), FileError);
    CHECK_THROWS_AS(boards.remove(first), FileError);

    CHECK(saved(board_called("Pond"), second).file != second.file);
    CHECK(read_board(first.file).board == board_called("Garden", 15));
}

TEST_CASE_METHOD(ShelfInFolder, "A file that is no board keeps its name and its contents") {
    make_folder(boards.folder());
    dir.write("boards/garden.json", R"({"format": 99})");
    CHECK(saved(board_called("Garden")).file.filename() == "garden-2.json");
    CHECK(dir.read("boards/garden.json") == R"({"format": 99})");
}

TEST_CASE_METHOD(ShelfInFolder, "A board written by hand is rewritten only when that is asked for") {
    make_folder(boards.folder());
    const std::filesystem::path file = dir.write("boards/Garden.txt", "4 14 # the trellis\n");
    const SavedBoard origin{file, read_board(file).board};
    CHECK(saved(origin.board, origin) == origin);
    CHECK(clash(board_called("Garden"), origin).why == Clash::Why::written_by_hand);
    CHECK(dir.read("boards/Garden.txt") == "4 14 # the trellis\n");

    CHECK(boards.replace(origin, board_called("Garden")).file.filename() == "garden.json");
    CHECK(boards.list().size() == 1);
}

TEST_CASE_METHOD(ShelfInFolder, "Copies are numbered, and a rename takes no other board's name") {
    const SavedBoard first = boards.add(board_called("Garden"));
    const SavedBoard copy = boards.add(first.board);
    CHECK(copy.board.name() == "Garden (2)");
    CHECK(boards.add(copy.board).board.name() == "Garden (3)");
    CHECK_THROWS_AS(boards.replace(copy, board_called("garden")), FileError);
    CHECK(boards.replace(first, board_called("GARDEN")).file == first.file);
    CHECK(boards.replace(copy, board_called("Pond")).file.filename() == "pond.json");
    CHECK(boards.list().size() == 3);

    const snakes::Board longest = board_called(std::string(60, 'x'));
    boards.add(longest);
    CHECK(boards.add(longest).board.name() == std::string(56, 'x') + " (2)");
}

TEST_CASE_METHOD(ShelfInFolder, "Of two writers that create one file, exactly one succeeds") {
    for (int round = 0; round < 10; ++round) {
        const std::string name = std::to_string(round);
        bool theirs = false;
        std::jthread other([&] { theirs = create_file(dir.path() / name, "theirs"); });
        const bool ours = create_file(dir.path() / name, "ours");
        other.join();
        CHECK(ours != theirs);
        CHECK(dir.read(name) == (ours ? "ours" : "theirs"));
    }
}

TEST_CASE_METHOD(ShelfInFolder, "A full disk loses no saved board") {
    const SavedBoard first = saved(board_called("Garden"));
    for (const char* name : {"Garden", "Pond"}) {
        const test::FailingDisk disk(0, 100);
        CHECK_THROWS_AS(boards.replace(first, board_called(name, 15)), FileError);
    }
    CHECK(read_board(first.file).board == first.board);
    CHECK(std::distance(std::filesystem::directory_iterator(boards.folder()), {}) == 1);
}

TEST_CASE("the boards folder lists its files in order, refused ones too") {
    const test::TempDir home;
    CHECK(SavedBoards(home.path()).list().empty());
    CHECK(std::filesystem::is_empty(home.path()));
    std::filesystem::create_directories(home.path() / "boards/inner");
    home.write("boards/b.json", R"({"ladders": [[2, 5]], "snakes": []})");
    home.write("boards/a.txt", "");
    const auto boards = SavedBoards(home.path()).list();
    REQUIRE(boards.size() == 2);
    CHECK(boards[0].refusal.find("a.txt") != std::string::npos);
    CHECK(boards[1].board);
}

} // namespace
} // namespace pegs::snakes
