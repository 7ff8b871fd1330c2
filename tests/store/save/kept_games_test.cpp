#include "store/save/slot.hpp"

#include "store/save/saver_home.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace pegs::store {
namespace {

using KeptTexts = std::multiset<std::string>;

KeptTexts unfinished_in(const SaverHome& home) {
    KeptTexts texts;
    for (const auto& file : std::filesystem::directory_iterator(home.path() / "saves/unfinished")) {
        texts.insert(read_file(file.path(), largest_save_file));
    }
    return texts;
}

TEST_CASE("while the history is broken, saving goes on and finished games wait for it") {
    const SaverHome home;
    const auto obstacle = home.write("history", "");
    {
        Saver saver(home.folder);
        for (const Saved& game : {pegged(1), pegged(2, 1), pegged(2), pegged(3, 2)}) {
            saver.save(game);
        }
        const std::vector<News> news = saver.take_notices();
        REQUIRE(news.size() == 1);
        CHECK(news[0].subject == "history");
    }
    CHECK(home.resumed() == slot_bytes(pegged(3, 2)));
    Saver saver(home.folder);
    std::filesystem::remove(obstacle);
    saver.save(pegged(3, 3));
    CHECK(saver.take_notices().back().good);
    CHECK(home.finished() == 2);
    CHECK(std::filesystem::is_empty(home.path() / "saves/finished"));
}

TEST_CASE("a parked game that is damaged is set aside, and holds up no other") {
    const SaverHome home;
    test::history_in(home.path() / "saves/finished").add(pegged(1).record);
    home.write("saves/finished/0.json", "{");
    CHECK(Saver(home.folder).take_notices().size() == 1);
    CHECK(Saver(home.folder).take_notices().empty());
    CHECK(home.read("saves/finished/0-damaged-1.json") == "{");
    CHECK(home.finished() == 1);
}

TEST_CASE("the last twenty replaced games are kept, and so is what cannot be read") {
    const SaverHome home;
    const std::string newer = R"({"format": 4})";
    make_folder(home.path() / "saves/unfinished");
    home.write("saves/unfinished/elimination-1.json", newer);
    KeptTexts expected{newer};
    for (Seed seed = 1; seed <= 23; ++seed) {
        Saver(home.folder).save(pegged(seed, 1));
        if (seed > 2 && seed < 23) {
            expected.insert(slot_bytes(pegged(seed, 1)));
        }
    }
    CHECK(unfinished_in(home) == expected);
}

TEST_CASE("a copy that is behind, and then restarts, leaves the other copy's game in a file") {
    const SaverHome home;
    Saver ahead(home.folder);
    Saver behind(home.folder);
    ahead.save(pegged(1, 7));
    behind.save(pegged(1, 2));
    behind.save(pegged(2, 0));
    CHECK(unfinished_in(home).contains(slot_bytes(pegged(1, 7))));
}

TEST_CASE("two copies that move in turn keep one file each") {
    const SaverHome home;
    Saver one(home.folder);
    Saver other(home.folder);
    for (std::size_t moves = 1; moves <= 5; ++moves) {
        one.save(pegged(1, moves));
        other.save(pegged(2, moves));
    }
    CHECK(unfinished_in(home) == KeptTexts{slot_bytes(pegged(1, 5)), slot_bytes(pegged(2, 4))});
}

TEST_CASE("a game that is replaced while the disk is full is kept once there is room") {
    const SaverHome home;
    {
        Saver saver(home.folder);
        const test::FailingDisk disk(0, 1000);
        saver.save(pegged(1, 3));
        saver.save(pegged(2, 1));
    }
    CHECK(unfinished_in(home) == KeptTexts{slot_bytes(pegged(1, 3))});
}

TEST_CASE("games that two windows finished do not linger as unfinished") {
    const SaverHome home;
    Saver one(home.folder);
    Saver other(home.folder);
    Saver(home.folder).save(pegged(3, 1));
    for (const std::size_t moves : {std::size_t{1}, std::size_t{2}, SIZE_MAX}) {
        one.save(pegged(1, moves));
        other.save(pegged(2, moves));
    }
    CHECK(home.finished() == 2);
    CHECK(unfinished_in(home) == KeptTexts{slot_bytes(pegged(3, 1))});
}

TEST_CASE("a clock before 1970 damages no game") {
    const SaverHome home;
    for (Saved game : {pegged(1, 2), pegged(1)}) {
        game.record.time = -86'400;
        Saver(home.folder).save(game);
        CHECK(home.resumed() == (game.record.finished() ? "" : slot_bytes(game)));
    }
    CHECK(home.finished() == 1);
}

TEST_CASE("a game that is written move by move gives the same text as one written at once") {
    SaveWriter writer;
    for (const Saved& game : {pegged(1, 0), pegged(1, 2), pegged(1), pegged(1, 1), pegged(2)}) {
        const std::string text = writer.text(game.record);
        CHECK(text == slot_bytes(game));
        CHECK(text == nlohmann::ordered_json::parse(text).dump(1, '\t') + '\n');
    }
}

} // namespace
} // namespace pegs::store
