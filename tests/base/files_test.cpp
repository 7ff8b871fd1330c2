#include "base/files.hpp"

#include "support/catch.hpp"
#include "support/temp_dir.hpp"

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
    CHECK(read_refusal("/dev/zero", 1U << 20U).find("1 MiB") != std::string::npos);
    CHECK(read_refusal(folder.path(), 5).find("is a folder") != std::string::npos);
    CHECK(read_refusal(folder.path() / "six", 5).find("six: there is no such file") != std::string::npos);
}

TEST_CASE("a path survives being text, even if it is not UTF-8") {
    for (const std::string name : {"Ёжик/garden.json", "caf\xe9", ""}) {
        CHECK(to_text(to_path(name)) == name);
    }
}

TEST_CASE("a free name is one that not even a broken link has") {
    const test::TempDir folder;
    folder.write("1", "");
    std::filesystem::create_symlink("missing", folder.path() / "2");
    CHECK(claim_name(folder.path(), [](int number) { return std::to_string(number); }) ==
          folder.path() / "3");
}

TEST_CASE("writing replaces a file, follows a link, and leaves nothing behind when it fails") {
    const test::TempDir folder;
    write_file(folder.path() / "file", "a long first text");
    std::filesystem::create_symlink("file", folder.path() / "link");
    write_file(folder.path() / "link", "second");
    CHECK(folder.read("file") == "second");

    std::filesystem::create_directory(folder.path() / "inner");
    CHECK_THROWS_AS(write_file(folder.path() / "inner", "text"), FileError);
    CHECK_THROWS_AS(write_file(folder.path() / "missing/file", "text"), FileError);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 3);
}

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

} // namespace
} // namespace pegs
