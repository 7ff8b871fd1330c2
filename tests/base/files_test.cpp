#include "base/files.hpp"

#include "support/catch.hpp"
#include "support/temp_dir.hpp"

#include <future>

namespace pegs {
namespace {

std::string read_refusal(const std::filesystem::path& file, std::size_t limit) {
    try {
        read_file(file, limit);
        return {};
    } catch (const FileError& error) {
        return error.what();
    }
}

TEST_CASE("a file is read up to its limit and no further") {
    const test::TempDir folder;
    const auto file = folder.write("five", "12345");
    CHECK(read_file(file, 5) == "12345");
    CHECK(read_refusal(file, 4).find("five: the file is too large") != std::string::npos);
    CHECK(read_refusal(folder.path(), 5).find("is a folder") != std::string::npos);
    CHECK(read_refusal(folder.path() / "six", 5).find("six: there is no such file") != std::string::npos);
}

TEST_CASE("a path survives being text") {
    for (const std::string name : {"Ёжик/garden.json", "é 測試 🎲", ""}) {
        CHECK(to_text(to_path(name)) == name);
    }
}

TEST_CASE("a name is made one that Windows takes for a plain file's") {
    const auto [name, portable] = GENERATE(table<std::string, std::string>({{"Été 2.pdf", "Été 2.pdf"},
                                                                            {"console.json", "console.json"},
                                                                            {"com10.json", "com10.json"},
                                                                            {"C:board.json", "C_board.json"},
                                                                            {"a\\b/c?.txt", "a_b_c_.txt"},
                                                                            {"board.json.", "board.json_"},
                                                                            {"con.json", "_con.json"},
                                                                            {"NUL .tar.gz", "_NUL .tar.gz"},
                                                                            {"Lpt1", "_Lpt1"},
                                                                            {"com².pdf", "_com².pdf"}}));
    CHECK(portable_name(name) == portable);
    const test::TempDir folder;
    CHECK(add_file(folder.path(), "Aux.pdf", "page").filename() == "_Aux.pdf");
}

TEST_CASE("a file that is not to be replaced is left as it is, and no temporary file stays") {
    const test::TempDir folder;
    CHECK(create_file(folder.path() / "file", "first"));
    CHECK_FALSE(disk::place(folder.path() / "file", "second", false));
    CHECK(folder.read("file") == "first");
    CHECK(ordinary_files_in(folder.path()).size() == 1);
}

TEST_CASE("a file is whole for its readers while others replace it and clear up beside it") {
    const test::TempDir folder;
    const auto file = folder.write("file", std::string(50'000, 'a'));
    const auto writer = [&](char letter) {
        return std::async(std::launch::async, [&, letter] {
            for (int turn = 0; turn < 30; ++turn) {
                write_file(file, std::string(50'000, letter));
            }
        });
    };
    std::array writers{writer('b'), writer('c')};
    int torn = 0;
    for (std::future<void>& writing : writers) {
        while (writing.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
            const std::string bytes = read_file(file, 100'000);
            torn += bytes.empty() || bytes != std::string(50'000, bytes.front()) ? 1 : 0;
            remove_stale_temporaries(folder.path());
        }
        CHECK_NOTHROW(writing.get());
    }
    CHECK(torn == 0);
    CHECK(ordinary_files_in(folder.path()).size() == 1);
}

TEST_CASE("a folder's lock is held by one at a time, whatever the folder is called") {
    const test::TempDir folder;
    const auto file = folder.write("count", "");
    const auto count_up = [&](const std::filesystem::path& name) {
        for (int turn = 0; turn < 10; ++turn) {
            const FolderLock lock(name);
            write_file(file, read_file(file, 100) + 'x');
        }
    };
    std::future<void> other = std::async(std::launch::async, count_up, folder.path() / ".");
    count_up(folder.path());
    other.get();
    CHECK(folder.read("count").size() == 20);
}

#ifndef _WIN32
TEST_CASE("a path that is not UTF-8 survives too, and a device is read no further than the limit") {
    CHECK(to_text(to_path("caf\xe9")) == "caf\xe9");
    CHECK(read_refusal("/dev/zero", 1U << 20U).find("1 MiB") != std::string::npos);
}

TEST_CASE("a free name is one that not even a broken link has") {
    const test::TempDir folder;
    folder.write("1", "");
    std::filesystem::create_symlink("missing", folder.path() / "2");
    CHECK(claim_name(folder.path(), [](int number) { return std::to_string(number); }) ==
          folder.path() / "3");
}
#endif

TEST_CASE("writing replaces a file, and leaves nothing behind when it fails") {
    const test::TempDir folder;
    write_file(folder.path() / "file", "a long first text");
    write_file(folder.path() / "file", "second");
    CHECK(folder.read("file") == "second");

    std::filesystem::create_directory(folder.path() / "inner");
    CHECK_THROWS_AS(write_file(folder.path() / "inner", "text"), FileError);
    CHECK_THROWS_AS(write_file(folder.path() / "missing/file", "text"), FileError);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

#ifndef _WIN32
TEST_CASE("a replaced file keeps its mode, through a link too") {
    using std::filesystem::perms;
    const test::TempDir folder;
    const auto file = folder.write("file", "old");
    std::filesystem::create_symlink("file", folder.path() / "link");
    const auto mode = static_cast<perms>(GENERATE(0600, 0666, 0750, 0444));
    std::filesystem::permissions(file, mode);
    write_file(folder.path() / GENERATE("file", "link"), "new");
    CHECK(folder.read("file") == "new");
    CHECK(std::filesystem::status(file).permissions() == mode);
}

TEST_CASE("a link to a file that is yet to be made stays a link, and a circle of links is refused") {
    const test::TempDir folder;
    std::filesystem::create_symlink("second", folder.path() / "first");
    std::filesystem::create_symlink("file", folder.path() / "second");
    write_file(folder.path() / "first", "text");
    CHECK(folder.read("file") == "text");
    CHECK(std::filesystem::is_symlink(folder.path() / "first"));

    std::filesystem::create_symlink("circle", folder.path() / "circle");
    CHECK_THROWS_AS(write_file(folder.path() / "circle", "text"), FileError);
    CHECK(std::filesystem::is_symlink(folder.path() / "circle"));
}
#endif

} // namespace
} // namespace pegs
