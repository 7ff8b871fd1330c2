#include "storage/board/board_file.hpp"
#include "storage/board/shelf.hpp"
#include "storage/save/failing_disk.hpp"
#include "support/catch.hpp"
#include "support/temp_dir.hpp"

#include <thread>

namespace pegs::storage {
namespace {

snakes::Board board_called(const std::string& name, int ladder_top = 14) {
    return {name, 30, 6, {{4, ladder_top}, {27, 3}}};
}

struct ShelfInFolder {
    test::TempDir dir;
    DataFolder folder{dir.path()};
    Shelf shelf{folder};

    Origin saved(const snakes::Board& board, const std::optional<Origin>& origin = {}) const {
        return std::get<Origin>(shelf.save(board, origin));
    }
    Clash clash(const snakes::Board& board, const std::optional<Origin>& origin = {}) const {
        return std::get<Clash>(shelf.save(board, origin));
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
        const Origin origin = saved(board_called(typed));
        CHECK(origin.file.parent_path() == folder.boards_folder());
        CHECK(read_board(origin.file) == board_called(kept));
    }
    CHECK(folder.boards().size() == names.size());
}

TEST_CASE_METHOD(ShelfInFolder, "Saving replaces only the board that was opened, as it was opened") {
    const Origin first = saved(board_called("Garden"));
    CHECK(clash(board_called("GARDEN", 15)).why == Clash::Why::another_board);
    CHECK(clash(board_called("classic")).why == Clash::Why::built_in);

    const Origin second = saved(board_called("Garden", 15), first);
    CHECK(second.file == first.file);
    const Clash stale = clash(board_called("Garden", 16), first);
    CHECK(stale.why == Clash::Why::changed_meanwhile);
    CHECK(stale.rival == second);
    CHECK_THROWS_AS(shelf.replace(first, board_called("Garden", 16)), FileError);
    CHECK_THROWS_AS(shelf.remove(first), FileError);

    CHECK(saved(board_called("Pond"), second).file != second.file);
    CHECK(read_board(first.file) == board_called("Garden", 15));
}

TEST_CASE_METHOD(ShelfInFolder, "A file that is no board keeps its name and its contents") {
    make_folder(folder.boards_folder());
    dir.write("boards/garden.json", R"({"format": 99})");
    CHECK(saved(board_called("Garden")).file.filename() == "garden-2.json");
    CHECK(dir.read("boards/garden.json") == R"({"format": 99})");
}

TEST_CASE_METHOD(ShelfInFolder, "A board written by hand is rewritten only when that is asked for") {
    make_folder(folder.boards_folder());
    const std::filesystem::path file = dir.write("boards/Garden.txt", "4 14 # the trellis\n");
    const Origin origin{file, read_board(file)};
    CHECK(saved(origin.board, origin) == origin);
    CHECK(clash(board_called("Garden"), origin).why == Clash::Why::written_by_hand);
    CHECK(dir.read("boards/Garden.txt") == "4 14 # the trellis\n");

    CHECK(shelf.replace(origin, board_called("Garden")).file.filename() == "garden.json");
    CHECK(folder.boards().size() == 1);
}

TEST_CASE_METHOD(ShelfInFolder, "Copies are numbered, and a rename takes no other board's name") {
    const Origin first = shelf.add(board_called("Garden"));
    const Origin copy = shelf.add(first.board);
    CHECK(copy.board.name() == "Garden (2)");
    CHECK(shelf.add(copy.board).board.name() == "Garden (3)");
    CHECK_THROWS_AS(shelf.replace(copy, board_called("garden")), FileError);
    CHECK(shelf.replace(first, board_called("GARDEN")).file == first.file);
    CHECK(shelf.replace(copy, board_called("Pond")).file.filename() == "pond.json");
    CHECK(folder.boards().size() == 3);

    const snakes::Board longest = board_called(std::string(60, 'x'));
    shelf.add(longest);
    CHECK(shelf.add(longest).board.name() == std::string(56, 'x') + " (2)");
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
    const Origin first = saved(board_called("Garden"));
    for (const char* name : {"Garden", "Pond"}) {
        const test::FailingDisk disk(0, 100);
        CHECK_THROWS_AS(shelf.replace(first, board_called(name, 15)), FileError);
    }
    CHECK(read_board(first.file) == first.board);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.boards_folder()), {}) == 1);
}

} // namespace
} // namespace pegs::storage
