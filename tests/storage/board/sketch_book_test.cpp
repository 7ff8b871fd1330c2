#include "storage/save/failing_disk.hpp"
#include "storage/save/saver.hpp"
#include "support/catch.hpp"
#include "support/temp_dir.hpp"

namespace pegs::storage {
namespace {

struct SketchInFolder {
    test::TempDir dir;
    DataFolder folder{dir.path()};
    Sketch sketch{{"Garden", 30, 6, {{4, 14}, {27, 3}}},
                  Origin{folder.boards_folder() / "garden.json", {"Garden", 30, 6, {{4, 14}}}}};
    Sketch nameless{{"", 9, 3, {}}, std::nullopt};

    void leave(std::string_view bytes) const {
        make_folder(folder.saves_folder());
        dir.write("saves/workshop.json", bytes);
    }
};

TEST_CASE_METHOD(SketchInFolder, "Unsaved work is found by the next run, until it is given up") {
    for (const Sketch& work : {sketch, nameless}) {
        Saver saver(folder);
        saver.save_sketch(work);
        CHECK(SketchBook(folder).latest() == work);
        saver.save_sketch(std::nullopt);
        CHECK_FALSE(SketchBook(folder).latest());
    }
}

TEST_CASE_METHOD(SketchInFolder, "The sample of unsaved work opens, and is refused if cut at any byte") {
    const std::string bytes =
        read_file(std::filesystem::path(PEGS_BOARD_SAMPLES) / "workshop-format-1.json", 1000);
    CHECK(parse_sketch(bytes, "workshop.json", folder.boards_folder()) == sketch);
    for (std::size_t size = 0; size <= bytes.rfind('}'); ++size) {
        CHECK_THROWS_AS(parse_sketch(bytes.substr(0, size), "workshop.json", {}), FileError);
    }
}

TEST_CASE_METHOD(SketchInFolder, "Damaged unsaved work is set aside, but not at start-up") {
    leave("{");
    Saver saver(folder);
    CHECK(saver.take_notices().empty());
    CHECK_FALSE(saver.sketch());
    CHECK(saver.take_notices().size() == 1);
    CHECK(dir.read("saves/workshop-damaged-1.json") == "{");
}

TEST_CASE_METHOD(SketchInFolder, "A newer version's unsaved work is left as it is") {
    leave(R"({"format": 2})");
    Saver saver(folder);
    CHECK_FALSE(saver.sketch());
    saver.save_sketch(sketch);
    CHECK(SketchBook(folder).latest() == sketch);
    saver.save_sketch(std::nullopt);
    CHECK(saver.take_notices().size() == 1);
    CHECK(dir.read("saves/workshop.json") == R"({"format": 2})");
}

TEST_CASE_METHOD(SketchInFolder, "One copy of the game never discards another's unsaved work") {
    Saver one(folder);
    Saver other(folder);
    one.save_sketch(sketch);
    other.save_sketch(nameless);
    one.save_sketch(std::nullopt);
    CHECK(dir.read("saves/workshop.json") == sketch_text(nameless));
    CHECK(dir.read("saves/workshop-previous.json") == sketch_text(sketch));
}

TEST_CASE_METHOD(SketchInFolder, "Unsaved work outlasts a full disk, which is told of once") {
    {
        Saver saver(folder);
        const test::FailingDisk disk(0, 100);
        saver.save_sketch(nameless);
        saver.save_sketch(sketch);
        CHECK(saver.take_notices().size() == 1);
        CHECK(saver.sketch() == sketch);
    }
    CHECK(SketchBook(folder).latest() == sketch);
}

} // namespace
} // namespace pegs::storage
