#include "base/text.hpp"
#include "store/history/history.hpp"

#include "store/formats.hpp"
#include "store/history/summary.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/games.hpp"
#include "support/temp_dir.hpp"

#include <thread>

namespace pegs::store {
namespace {

namespace fs = std::filesystem;

/// A history in a folder of its own. Each game's seed is its time.
struct PastGames {
    test::TempDir dir;
    History history = test::history_in(dir.path());

    static Record game(int time) {
        return {test::played_out<elimination::Game>({.holes = 9}, 1, to_size(time)), time};
    }
    explicit PastGames(int games) {
        for (int time = 1; time <= games; ++time) {
            history.add(game(time));
        }
    }
    std::vector<Timestamp> times() const {
        const Listing listing = history.list().finish();
        std::vector<Timestamp> all(listing.games.size());
        std::ranges::transform(listing.games, all.begin(), &Summary::time);
        return all;
    }
    /// How many games a listing has to read.
    int unindexed() const {
        int read = 0;
        for (Job<Listing> job = history.list(); job.step();) {
            ++read;
        }
        return read;
    }
    auto files() const { return std::distance(fs::directory_iterator(dir.path()), {}); }
};

using Times = std::vector<Timestamp>;
constexpr std::string_view from_the_future = R"({"format": 4, "games": {}})";

TEST_CASE("Finished games are listed newest first, once each, and open as they were") {
    const PastGames past(3);
    past.history.add(PastGames::game(2));
    CHECK(past.times() == Times{3, 2, 1});
    const Listing listing = past.history.list().finish();
    CHECK(listing.notices.empty());
    CHECK(save_text(read_save(past.history.file_of(listing.games[1]), test::both_games())) ==
          save_text(PastGames::game(2)));
    CHECK(fingerprint("a") == "af63dc4c8601ec8c");
}

TEST_CASE("Looking at an empty history creates nothing") {
    const test::TempDir dir;
    const History history = test::history_in(dir.path() / "history");
    CHECK(history.list().finish().notices.empty());
    CHECK(history.clear().empty());
    CHECK(fs::is_empty(dir.path()));
}

TEST_CASE("The index spares reading a game twice, and follows the folder") {
    const PastGames past(3);
    const std::vector<Summary> fresh = past.history.list().finish().games;
    CHECK(past.unindexed() == 0);
    CHECK(past.history.list().finish().games == fresh);

    fs::remove(past.dir.path() / fresh[0].file);
    past.dir.write(fresh[1].file, "\xEF\xBB\xBF" + save_text(PastGames::game(7)));
    past.history.add(PastGames::game(4));
    CHECK(past.unindexed() == 2);
    CHECK(past.times() == Times{7, 4, 1});
    fs::remove(past.dir.path() / "index.json");
    CHECK(past.times() == Times{7, 4, 1});
}

TEST_CASE("An index that is cut or changed at any byte is not believed, but set aside and made again") {
    const PastGames past(2);
    const std::vector<Summary> games = past.history.list().finish().games;
    const std::string whole = past.dir.read("index.json");
    REQUIRE(parse_index(whole, "index.json", test::both_games()).size() == 2);
    for (std::size_t at = 0; at < whole.size(); ++at) {
        CHECK_THROWS_AS(parse_index(whole.substr(0, at), "index.json", test::both_games()), FileError);
        std::string changed = whole;
        changed[at] ^= 1;
        CHECK_THROWS_AS(parse_index(changed, "index.json", test::both_games()), FileError);
    }
    past.dir.write("index.json", whole.substr(0, whole.size() / 2));
    const Listing again = past.history.list().finish();
    CHECK(again.games == games);
    REQUIRE(again.notices.size() == 1);
    CHECK(again.notices[0].find("index-damaged-1.json") != std::string::npos);
    CHECK(past.dir.read("index-damaged-1.json") == whole.substr(0, whole.size() / 2));
    CHECK(past.history.list().finish().notices.empty());
    CHECK(past.unindexed() == 0);
}

TEST_CASE("A listing that is stopped keeps what it has learnt") {
    const PastGames past(4);
    {
        Job<Listing> dropped = past.history.list();
        REQUIRE((dropped.step() && dropped.step() && dropped.step()));
    }
    CHECK(past.unindexed() == 1);
}

TEST_CASE("Games are reviewed only as many at a time as is asked, and only once") {
    const PastGames past(3);
    CHECK(past.history.list().finish().unreviewed == 3);
    CHECK(past.history.list(2).finish().unreviewed == 1);
    const Listing all = past.history.list(2).finish();
    CHECK(all.unreviewed == 0);
    CHECK(all.games[0].seats[0].lowest_chance);
    CHECK(past.history.list().finish().games == all.games);
}

TEST_CASE("An index of the first format still opens") {
    const fs::path file = fs::path(PEGS_SAMPLES "/history/samples") / "index-format-1.json";
    const std::vector<IndexEntry> entries = parse_index(read_file(file, 1000), file, test::both_games());
    const SeatSummary seat{{"Zoë", 4, Brain::clever}, true, {1, 2}, {0, 1, 2}, 0.25, 5, 3};
    const Summary game{"a.json", 1'790'000'000, &snakes::info(), Standing::scripted, 7, {1, 2}, "", "Tiny",
                       3,        {seat}};
    CHECK(entries == std::vector<IndexEntry>{{{1351, 99}, game}});
}

TEST_CASE("A damaged game is set aside and told of once, and clearing keeps it") {
    const PastGames past(2);
    const std::string name = past.history.list().finish().games.front().file;
    past.dir.write(name, R"({"format": 1, "ga)");
    const std::string kept = fs::path(name).stem().string() + "-damaged-1.json";
    const Listing listing = past.history.list().finish();
    CHECK(listing.games.size() == 1);
    REQUIRE(listing.notices.size() == 1);
    CHECK(listing.notices[0].find(kept) != std::string::npos);
    CHECK(past.history.list().finish().notices.empty());
    past.history.clear();
    CHECK(past.files() == 1);
    CHECK(past.dir.read(kept) == R"({"format": 1, "ga)");
}

TEST_CASE("Adding a game does not write over a damaged copy of it") {
    const PastGames past(1);
    const std::string name = past.history.list().finish().games.front().file;
    past.dir.write(name, "{");
    past.history.add(PastGames::game(1));
    CHECK(past.dir.read(name) == "{");
    CHECK(past.times() == Times{1});
}

TEST_CASE("A newer game or index is told of, and left as it is even by clearing") {
    const PastGames past(2);
    const std::string name = GENERATE("index.json", "9-later.json");
    past.dir.write(name, from_the_future);
    const Listing listing = past.history.list().finish();
    CHECK(listing.games.size() == 2);
    REQUIRE(listing.notices.size() == 1);
    CHECK(listing.notices[0].find("newer version") != std::string::npos);
    CHECK(past.history.clear() == listing.notices);
    CHECK(past.files() == 1);
    CHECK(past.dir.read(name) == from_the_future);
}

TEST_CASE("Many bad files make few notices") {
    const PastGames past(0);
    for (int file = 0; file < 9; ++file) {
        past.dir.write(std::to_string(file) + ".json", "");
    }
    const std::vector<std::string> notices = past.history.list().finish().notices;
    REQUIRE(notices.size() == 3);
    CHECK(notices.back().ends_with(": 7."));
}

TEST_CASE("A history whose index cannot be written still lists") {
    const PastGames past(2);
    fs::create_directory(past.dir.path() / "index.json");
    CHECK(past.times() == Times{2, 1});

    const PastGames locked(2);
    const test::FailingDisk disk(0, 1000);
    CHECK(locked.times() == Times{2, 1});
    CHECK_THROWS_AS(locked.history.add(PastGames::game(3)), FileError);
    CHECK_THROWS_AS(locked.history.clear(), FileError);
    CHECK(locked.times() == Times{2, 1});
}

TEST_CASE("Two writers at once lose no game") {
    const PastGames past(0);
    const auto play = [&](int first) {
        const History own = test::history_in(past.dir.path());
        for (int time = first; time < first + 10; ++time) {
            own.add(PastGames::game(time));
            own.list().finish();
        }
    };
    {
        const std::jthread one(play, 1);
        const std::jthread other(play, 4);
    }
    CHECK(past.times() == Times{13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1});
    CHECK(past.files() == 14);
}

TEST_CASE("a listing with no index tells how far it has got") {
    const test::TempDir home;
    for (Seed seed = 0; seed < 4; ++seed) {
        test::history_in(home.path()).add({test::played_out<elimination::Game>({}, 1, seed)});
    }
    Job<Listing> job = test::history_in(home.path()).list();
    std::vector<double> done;
    while (job.step()) {
        done.push_back(job.done());
    }
    CHECK(done == std::vector{0.25, 0.5, 0.75, 1.0});
}

} // namespace
} // namespace pegs::store
