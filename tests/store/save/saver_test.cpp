#include "store/save/saver.hpp"

#include "store/formats.hpp"
#include "store/history/history.hpp"
#include "store/save/saver_home.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/temp_dir.hpp"

#include <sys/stat.h>

#include <atomic>
#include <semaphore>
#include <thread>

namespace pegs::store {
namespace {

constexpr const char* peg_slot = "saves/elimination.json";
constexpr const char* peg_previous = "saves/unfinished/elimination-1.json";

TEST_CASE("a game is kept move by move, and ends in the history") {
    const SaverHome home;
    Saver saver(home.folder);
    for (const std::size_t moves : {1U, 2U, 5U}) {
        saver.save(pegged(1, moves));
        CHECK(home.resumed() == slot_bytes(pegged(1, moves)));
    }
    saver.save(pegged(1));
    CHECK(home.finished() == 1);
    CHECK(std::filesystem::is_empty(home.folder.saves_folder()));
    CHECK(saver.take_notices().empty());
}

TEST_CASE("an unfinished game that is replaced or taken back is kept as the previous one") {
    const SaverHome home;
    Saver saver(home.folder);
    saver.save(pegged(1, 4));
    saver.save(GENERATE(pegged(2, 0), pegged(2, 5), pegged(1, 3)));
    CHECK(home.read(peg_previous) == slot_bytes(pegged(1, 4)));
    CHECK(home.resumed() != slot_bytes(pegged(1, 4)));
}

TEST_CASE("start-up finishes what a kill left half done") {
    const SaverHome home;
    home.write(peg_slot, slot_bytes(pegged(1)));
    home.write("saves/.pegs-1-0", "{");
    home.write(".pegs-1-0", "{");
    if (GENERATE(false, true)) {
        test::history_in(home.folder.history_folder()).add(pegged(1).record);
    }
    CHECK(home.resumed().empty());
    CHECK(home.finished() == 1);
    CHECK_FALSE(home.has(peg_slot));
    CHECK_FALSE(home.has_temporaries());
}

TEST_CASE("whichever write, sync, rename or removal fails, no file is harmed and saving resumes") {
    const int failures = GENERATE(1, 1000);
    const Saved next = GENERATE(pegged(1, 5), pegged(2, 1), pegged(1));
    const Saved before = pegged(1, 4);
    for (int call = 0;; ++call) {
        CAPTURE(failures, call);
        const SaverHome home;
        home.write(peg_slot, slot_bytes(before));
        Saver saver(home.folder);
        {
            const test::FailingDisk disk(call, failures);
            saver.save(next);
            if (!disk.has_failed()) {
                CHECK(call >= 4);
                break;
            }
        }
        const std::size_t told = saver.take_notices().size();
        const std::string left = home.has(peg_slot) ? home.read(peg_slot) : "";
        const bool done = next.record.finished() ? left.empty() : left == slot_bytes(next);
        CHECK(told == (done ? 0 : 1));
        CHECK((done || left == slot_bytes(before) || left == slot_bytes(next)));
        CHECK_FALSE(home.has_temporaries());

        saver.save(usual_settings(test::both_games()));
        CHECK(saver.take_notices().size() == told);
        CHECK(home.resumed() == (next.record.finished() ? "" : slot_bytes(next)));
        CHECK(home.finished() == (next.record.finished() ? 1 : 0));
    }
}

TEST_CASE("whichever call fails, the old settings stay and the new ones follow at exit") {
    for (int call = 0; call < 3; ++call) {
        const SaverHome home;
        Saver(home.folder).save(usual_settings(test::both_games()));
        const std::string old = home.read("settings.json");
        {
            Saver saver(home.folder);
            const test::FailingDisk disk(call, 1);
            saver.save(Settings{.preferences = {.show_odds = false}});
            CHECK(home.read("settings.json") == old);
            CHECK(saver.take_notices().size() == 1);
        }
        CHECK_FALSE(Saver(home.folder).found().settings.preferences.show_odds);
    }
}

TEST_CASE("a long failure is told once, and drops no finished game") {
    const SaverHome home;
    {
        Saver saver(home.folder);
        const test::FailingDisk disk(0, 1000);
        for (const Saved& game :
             {pegged(1, 1), pegged(1), pegged(2, 1), pegged(2), pegged(3, 1), pegged(3, 2)}) {
            saver.save(game);
        }
        CHECK(saver.take_notices().size() == 1);
    }
    CHECK(home.finished() == 2);
    CHECK(home.resumed() == slot_bytes(pegged(3, 2)));
}

TEST_CASE("the saver's thread tries again by itself") {
    const test::TempDir home;
    const auto obstacle = home.write("saves", "");
    std::counting_semaphore<> rounds(0);
    Saver saver(test::data_folder(home.path()), [&] { rounds.release(); });
    saver.save(pegged(1, 1));
    while (saver.busy()) {
        rounds.acquire();
    }
    CHECK(saver.take_notices().size() == 1);
    std::filesystem::remove(obstacle);
    while (saver.take_notices().empty()) {
        rounds.acquire();
    }
    CHECK(home.read(peg_slot) == slot_bytes(pegged(1, 1)));
}

TEST_CASE("a slot or the settings, cut short at any byte, are set aside and the player is told") {
    const SaverHome home;
    Saver(home.folder).save(pegged(1, 3));
    Saver(home.folder).save(Settings{.preferences = {.show_odds = false}});
    const std::string stem = GENERATE("saves/elimination", "settings");
    const std::string whole = home.read(stem + ".json");
    for (std::size_t length = 0; length <= whole.rfind('}'); ++length) {
        CAPTURE(stem, length);
        home.write(stem + ".json", whole.substr(0, length));
        REQUIRE(Saver(home.folder).take_notices().size() == 1);
        REQUIRE(home.read(stem + "-damaged-1.json") == whole.substr(0, length));
        std::filesystem::remove(home.path() / (stem + "-damaged-1.json"));
    }
}

TEST_CASE("a game that its table cannot show is set aside") {
    const SaverHome home;
    const test::SetupOf<snakes::Game> setup = GENERATE(
        test::SetupOf<snakes::Game>{.seats = plain_seats(9)}, test::SetupOf<snakes::Game>{.seats = {{"", 8}}},
        test::SetupOf<snakes::Game>{.rules = {.board = snakes::Board("Long", 401, 20, {{3, 11}})}});
    const std::string text = save_text({test::MatchOf<snakes::Game>(setup, {})});
    home.write("saves/snakes.json", text);
    home.write(peg_slot, save_text({test::MatchOf<snakes::Game>({}, {})}));
    Saver saver(home.folder);
    CHECK(saver.found().games.empty());
    CHECK(saver.take_notices().size() == 2);
    CHECK(home.read("saves/snakes-damaged-1.json") == text);
}

#ifndef _WIN32
TEST_CASE("a pipe in the place of a slot is set aside unread") {
    const SaverHome home;
    REQUIRE(::mkfifo((home.path() / peg_slot).c_str(), S_IRWXU) == 0);
    CHECK(Saver(home.folder).take_notices().size() == 1);
    CHECK(home.has("saves/elimination-damaged-1.json"));
}
#endif

TEST_CASE("a slot from a newer version is left alone, and the game is saved beside it") {
    const SaverHome home;
    Saver saver(home.folder);
    const std::string newer = R"({"format": 4})";
    home.write(peg_slot, newer);
    saver.save(pegged(1, 1));
    CHECK(home.resumed() == slot_bytes(pegged(1, 1)));
    saver.save(pegged(1));
    saver.save(pegged(2, 1));
    CHECK(home.finished() == 1);
    CHECK(home.read(peg_slot) == newer);
    CHECK(saver.take_notices().size() == 1);
}

TEST_CASE("two copies at once lose no finished game, and sweep away none of each other's temporary files") {
    constexpr Seed games_each = 15;
    const SaverHome home;
    std::atomic<std::size_t> notices = 0;
    std::atomic<int> playing = 2;
    const auto play = [&](Seed first) {
        Saver saver(home.folder);
        for (Seed seed = first; seed < first + games_each; ++seed) {
            saver.save(pegged(seed, 2));
            saver.save(pegged(seed));
        }
        notices += saver.take_notices().size();
        --playing;
    };
    const std::jthread one(play, 0);
    const std::jthread other(play, games_each);
    while (playing > 0) {
        remove_stale_temporaries(home.folder.saves_folder());
    }
    CHECK(notices == 0);
    CHECK(home.finished() == 2 * games_each);
}

TEST_CASE("all that was handed to the thread is written before the saver is gone") {
    const SaverHome home;
    {
        Saver saver(home.folder, [] {});
        for (const Saved& game : {pegged(1), pegged(2), pegged(3, 1), pegged(3, 2)}) {
            saver.save(game);
        }
    }
    CHECK(home.finished() == 2);
    CHECK(home.resumed() == slot_bytes(pegged(3, 2)));
}

TEST_CASE("another file's write is tried until it succeeds, or a later one takes its place") {
    const SaverHome home;
    std::string tries;
    {
        Saver saver(home.folder);
        saver.keep_written("file", [&] { return (tries += 'a').empty(); });
        saver.save(pegged(1, 1));
        saver.keep_written("file", [&] { return (tries += 'b').ends_with("bb"); });
        saver.keep_written("other", [&] { return (tries += 'c').empty(); });
    }
    CHECK(tries == "aabbcc");
}

TEST_CASE("what arrives while the disk is busy is written in one round") {
    const SaverHome home;
    std::binary_semaphore writing(0);
    std::binary_semaphore disk_free(0);
    std::vector<int> written;
    {
        Saver saver(home.folder, [] {});
        saver.keep_written("slow", [&] {
            writing.release();
            disk_free.acquire();
            return true;
        });
        writing.acquire();
        for (const int version : {1, 2, 3}) {
            saver.keep_written("file", [&written, version] { return written.emplace_back(version) > 0; });
        }
        CHECK(saver.busy());
        disk_free.release();
    }
    CHECK(written == std::vector{3});
}

TEST_CASE("an autosave of format 1 opens with its count still owed") {
    const SaverHome home;
    std::filesystem::copy(std::filesystem::path(PEGS_SAMPLES "/samples/settings-format-1.json")
                              .replace_filename("autosave-format-1.json"),
                          home.path() / "saves/snakes.json");
    Saver saver(home.folder);
    REQUIRE(saver.found().games.size() == 1);
    Saved game = saver.found().games.front();
    CHECK(&game.game() == &snakes::info());
    CHECK(game.record.counting);
    for (const bool counting : {false, true}) {
        game.record.counting = counting;
        saver.save(game);
        CHECK(Saver(home.folder).found().games.at(0).record.counting == counting);
    }
}

} // namespace
} // namespace pegs::store
