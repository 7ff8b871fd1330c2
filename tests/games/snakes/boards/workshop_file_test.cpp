#include "store/save/saver.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/temp_dir.hpp"

namespace pegs::snakes {
namespace {

struct SketchInFolder {
    test::TempDir dir;
    store::DataFolder folder{dir.path()};
    WorkshopBoard work{{"Garden", 30, 6, {{4, 14}, {27, 3}}},
                       SavedBoard{folder.boards_folder() / "garden.json", {"Garden", 30, 6, {{4, 14}}}}};
    WorkshopBoard nameless{{"", 9, 3, {}}, std::nullopt};

    void leave(std::string_view bytes) const {
        make_folder(folder.saves_folder());
        dir.write("saves/workshop.json", bytes);
    }
};

TEST_CASE_METHOD(SketchInFolder, "Unsaved work is found by the next run, until it is given up") {
    for (const WorkshopBoard& work : {work, nameless}) {
        store::Saver saver(folder);
        saver.save_sketch(work);
        CHECK(WorkshopFile(folder).latest() == work);
        saver.save_sketch(std::nullopt);
        CHECK_FALSE(WorkshopFile(folder).latest());
    }
}

TEST_CASE_METHOD(SketchInFolder, "The sample of unsaved work opens, and is refused if cut at any byte") {
    const std::string bytes =
        read_file(std::filesystem::path(PEGS_SAMPLES "/board/samples") / "workshop-format-1.json", 1000);
    CHECK(parse_workshop(bytes, "workshop.json", folder.boards_folder()) == work);
    for (std::size_t size = 0; size <= bytes.rfind('}'); ++size) {
        CHECK_THROWS_AS(parse_workshop(bytes.substr(0, size), "workshop.json", {}), FileError);
    }
}

TEST_CASE_METHOD(SketchInFolder, "Damaged unsaved work is set aside, but not at start-up") {
    leave("{");
    store::Saver saver(folder);
    CHECK(saver.take_notices().empty());
    CHECK_FALSE(saver.work());
    CHECK(saver.take_notices().size() == 1);
    CHECK(dir.read("saves/workshop-damaged-1.json") == "{");
}

TEST_CASE_METHOD(SketchInFolder, "A newer version's unsaved work is left as it is") {
    leave(R"({"format": 2})");
    store::Saver saver(folder);
    CHECK_FALSE(saver.work());
    saver.save_sketch(work);
    CHECK(WorkshopFile(folder).latest() == work);
    saver.save_sketch(std::nullopt);
    CHECK(saver.take_notices().size() == 1);
    CHECK(dir.read("saves/workshop.json") == R"({"format": 2})");
}

TEST_CASE_METHOD(SketchInFolder, "One copy of the game never discards another's unsaved work") {
    store::Saver one(folder);
    store::Saver other(folder);
    one.save_sketch(work);
    other.save_sketch(nameless);
    one.save_sketch(std::nullopt);
    CHECK(dir.read("saves/workshop.json") == workshop_text(nameless));
    CHECK(dir.read("saves/workshop-previous.json") == workshop_text(work));
}

TEST_CASE_METHOD(SketchInFolder, "Unsaved work outlasts a full disk, which is told of once") {
    {
        store::Saver saver(folder);
        const test::FailingDisk disk(0, 100);
        saver.save_sketch(nameless);
        saver.save_sketch(work);
        CHECK(saver.take_notices().size() == 1);
        CHECK(saver.work() == work);
    }
    CHECK(WorkshopFile(folder).latest() == work);
}

} // namespace
} // namespace pegs::snakes
