#include "games/snakes/store/workshop_file.hpp"

#include "store/save/saver.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/games.hpp"
#include "support/temp_dir.hpp"

namespace pegs::snakes {
namespace {

/// A running copy of the program.
struct Copy {
    store::DataFolder folder;
    store::Saver saver{folder};
    WorkshopFile file{folder, saver};
};

struct WorkshopHome {
    test::TempDir dir;
    store::DataFolder folder = test::data_folder(dir.path());
    WorkshopBoard garden{{"Garden", 30, 6, {{4, 14}, {27, 3}}},
                         SavedBoard{dir.path() / "boards/garden.json", {"Garden", 30, 6, {{4, 14}}}}};
    WorkshopBoard nameless{{"", 9, 3, {}}, std::nullopt};

    void leave(std::string_view bytes) const {
        make_folder(folder.saves_folder());
        dir.write("saves/workshop.json", bytes);
    }
};

TEST_CASE_METHOD(WorkshopHome, "Unsaved work is found by the next run, until it is given up") {
    for (const WorkshopBoard& open : {garden, nameless}) {
        Copy copy{folder};
        copy.file.put(open);
        CHECK(Copy{folder}.file.latest() == open);
        copy.file.put(std::nullopt);
        CHECK_FALSE(Copy{folder}.file.latest());
    }
}

TEST_CASE_METHOD(WorkshopHome, "The sample of unsaved work opens, and is refused if cut at any byte") {
    const std::string bytes =
        read_file(std::filesystem::path(PEGS_SAMPLES "/board/samples") / "workshop-format-1.json", 1000);
    CHECK(parse_workshop(bytes, "workshop.json", dir.path() / "boards") == garden);
    for (std::size_t size = 0; size <= bytes.rfind('}'); ++size) {
        CHECK_THROWS_AS(parse_workshop(bytes.substr(0, size), "workshop.json", {}), FileError);
    }
}

TEST_CASE_METHOD(WorkshopHome, "Damaged unsaved work is set aside, but not at start-up") {
    leave("{");
    Copy copy{folder};
    CHECK(copy.saver.take_notices().empty());
    CHECK_FALSE(copy.file.latest());
    CHECK(copy.saver.take_notices().size() == 1);
    CHECK(dir.read("saves/workshop-damaged-1.json") == "{");
}

TEST_CASE_METHOD(WorkshopHome, "A newer version's unsaved work is left as it is") {
    leave(R"({"format": 2})");
    Copy copy{folder};
    CHECK_FALSE(copy.file.latest());
    copy.file.put(garden);
    CHECK(Copy{folder}.file.latest() == garden);
    copy.file.put(std::nullopt);
    CHECK(copy.saver.take_notices().size() == 1);
    CHECK(dir.read("saves/workshop.json") == R"({"format": 2})");
}

TEST_CASE_METHOD(WorkshopHome, "One copy of the game never discards another's unsaved work") {
    Copy one{folder};
    Copy other{folder};
    one.file.put(garden);
    other.file.put(nameless);
    one.file.put(std::nullopt);
    CHECK(dir.read("saves/workshop.json") == workshop_text(nameless));
    CHECK(dir.read("saves/workshop-previous.json") == workshop_text(garden));
}

TEST_CASE_METHOD(WorkshopHome, "Unsaved work outlasts a full disk, which is told of once") {
    {
        Copy copy{folder};
        const test::FailingDisk disk(0, 100);
        copy.file.put(nameless);
        copy.file.put(garden);
        CHECK(copy.saver.take_notices().size() == 1);
        CHECK(copy.file.latest() == garden);
    }
    CHECK(Copy{folder}.file.latest() == garden);
}

} // namespace
} // namespace pegs::snakes
