#include "store/data_folder.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/temp_dir.hpp"

namespace pegs::store {
namespace {

Settings preferring(const Preferences& preferences) {
    return {usual_settings(test::both_games()).setups, preferences};
}

Settings sample_settings() {
    Settings settings;
    settings.setups.insert_or_assign(
        &snakes::info(),
        test::SetupOf<snakes::Game>{{snakes::Board("Garden", 20, 5, {{3, 11}, {17, 4}}), Dice{1, 6}, 0,
                                     snakes::Finish::pass, snakes::Again::six, snakes::Enter::six,
                                     snakes::ThirdRoll::forfeit, true, true},
                                    {{"Ёжик", 7, Brain::human}, {"", 2, Brain::clever}},
                                    {.count_yourself = true}});
    settings.setups.insert_or_assign(
        &elimination::info(), test::SetupOf<elimination::Game>{.rules = {12, elimination::OneDie::high, 3,
                                                                         elimination::Scoring::digits, 5},
                                                               .aids = {.own_dice = true}});
    return settings;
}

TEST_CASE("settings come back as they were saved, and nothing is created before then") {
    const test::TempDir home;
    DataFolder folder = test::data_folder(home.path() / "new/data");
    CHECK(folder.load_settings() == usual_settings(test::both_games()));

    CHECK(std::filesystem::is_empty(home.path()));
    for (const Settings& settings : {sample_settings(), usual_settings(test::both_games())}) {
        folder.save_settings(settings);
        CHECK(test::data_folder(folder.root()).load_settings() == settings);
    }
    CHECK(folder.take_notices().empty());
}

TEST_CASE("settings of format 1 are read, and missing keys take their defaults") {
    const test::TempDir home;
    DataFolder folder = test::data_folder(home.path());
    std::filesystem::copy(PEGS_SAMPLES "/samples/settings-format-1.json", home.path() / "settings.json");
    CHECK(folder.load_settings() == sample_settings());
    home.write("settings.json", R"({"format": 1, "later": 3, "snakes": {"seats": [{}, {}], "rules": {}}})");
    CHECK(folder.load_settings() == usual_settings(test::both_games()));
    CHECK(folder.take_notices().empty());
}

TEST_CASE("each damaged settings file is kept under a name of its own") {
    const test::TempDir home;
    DataFolder folder = test::data_folder(home.path());
    std::vector<std::string> texts{"", "{\"format\": 1", "[]", "{}", "\xff", std::string(5000, '[')};
    for (const std::string setup : {"3", R"({"seats": []})", R"({"seats": [{},{},{},{},{},{},{},{},{}]})",
                                    R"({"seats": [{"token": 8}]})", R"({"seats": [{"token": 4294967296}]})",
                                    R"({"seats": [{"brain": "cat"}]})",
                                    R"({"seats": [{"name": "12345678901234567890123456789012345678901"}]})",
                                    R"({"aids": {"own_dice": 1}})", R"({"rules": {"dice": "9d9"}})",
                                    R"({"rules": {"dice": "1d4", "enter": "six"}})",
                                    R"({"board": {"squares": 401, "ladders": [[2, 5]], "snakes": []}})"}) {
        texts.push_back(R"({"format": 1, "snakes": )" + setup + "}");
    }
    for (std::size_t place = 0; place < texts.size(); ++place) {
        CAPTURE(place);
        home.write("settings.json", texts[place]);
        CHECK(folder.load_settings() == usual_settings(test::both_games()));
        CHECK(folder.take_notices().size() == 1);
        CHECK(home.read("settings-damaged-" + std::to_string(place + 1) + ".json") == texts[place]);
    }
}

TEST_CASE("settings from a newer version are never touched") {
    const test::TempDir home;
    const std::string newer = R"({"format": 2, "snakes": "anything"})";
    home.write("settings.json", newer);
    DataFolder folder = test::data_folder(home.path());
    folder.save_settings(sample_settings());
    CHECK(folder.load_settings() == usual_settings(test::both_games()));
    CHECK(home.read("settings.json") == newer);
    CHECK(folder.take_notices().size() == 1);
}

TEST_CASE("a failed save is told once") {
    const test::TempDir home;
    DataFolder folder = test::data_folder(home.write("file", "") / "data");
    folder.save_settings({});
    CHECK(folder.take_notices().size() == 1);
    folder.save_settings(sample_settings());
    CHECK(folder.take_notices().empty());
}

TEST_CASE("every preference is kept, and one that makes no sense spoils no other") {
    const Settings changed =
        preferring({Speed::fast, 30, true, true, "de", "space", 175, true, false, true, true, {390, 844}});
    CHECK(parse_settings(settings_text(changed), "settings.json", test::both_games()) == changed);
    CHECK(parse_settings(R"({"format": 1, "speed": "warp", "volume": 900, "language": 3, "muted": true})",
                         "settings.json",
                         test::both_games()) == preferring({.volume = Preferences::loudest, .muted = true}));
}

TEST_CASE("the size of text is kept in bounds, and agrees with the switch that 1.0 knows") {
    const auto size_in = [](const std::string& keys) {
        return parse_settings(R"({"format": 1, )" + keys + "}", "settings.json", test::both_games())
            .preferences.text_size;
    };
    CHECK(size_in(R"("larger_text": true)") == 120);
    CHECK(size_in(R"("larger_text": false)") == 100);
    CHECK(size_in(R"("larger_text": true, "text_size": 100)") == 100);
    CHECK(size_in(R"("larger_text": true, "text_size": "huge")") == 120);
    CHECK(size_in(R"("text_size": 1e30)") == 200);
    CHECK(size_in(R"("text_size": -5)") == 100);
    CHECK(settings_text(preferring({.text_size = 101})).find(R"("larger_text": true)") != std::string::npos);
    CHECK(settings_text(preferring({})).find(R"("larger_text": false)") != std::string::npos);
}

TEST_CASE("each of two windows writes only what it changed") {
    const test::TempDir home;
    DataFolder earlier = test::data_folder(home.path());
    DataFolder later = test::data_folder(home.path());
    Settings muting = earlier.load_settings();
    Settings naming = later.load_settings();
    Settings both = naming;
    const auto change = [&](DataFolder& window, Settings& seen,
                            const std::function<void(Settings&, Setup&)>& edit) {
        edit(seen, seen.setups.at(&snakes::info()));
        edit(both, both.setups.at(&snakes::info()));
        window.save_settings(seen);
        CHECK(test::data_folder(home.path()).load_settings() == both);
    };
    change(later, naming, [](Settings& all, Setup& setup) {
        setup.seats[0].name = "Ann";
        setup.rules.as<snakes::Rules>().board = snakes::quick_board();
        all.preferences.text_size = 150;
    });
    change(earlier, muting, [](Settings& all, Setup&) { all.preferences.muted = true; });
    change(earlier, muting, [](Settings&, Setup& setup) { setup.seats.push_back({"Ben", 2}); });
    change(earlier, muting, [](Settings&, Setup& setup) { setup.rules.as<snakes::Rules>().bump = true; });
    change(later, naming, [](Settings&, Setup& setup) { setup.seats[1].brain = Brain::easy; });
    change(earlier, muting, [](Settings& all, Setup&) { all.preferences.muted = false; });
    change(later, naming, [](Settings&, Setup& setup) { setup.seats.erase(setup.seats.begin()); });
    CHECK(both.setups.at(&snakes::info()).seats == std::vector<Seat>{{"", 1, Brain::easy}, {"Ben", 2}});
}

TEST_CASE("two windows' changes that do not go together still leave a game to play") {
    const Settings before = usual_settings(test::both_games());
    Settings stored = before;
    Settings after = before;
    Setup& theirs = stored.setups.at(&snakes::info());
    Setup& mine = after.setups.at(&snakes::info());
    theirs.rules.as<snakes::Rules>().board = snakes::quick_board();
    theirs.seats[0] = {"Ann", 5};
    mine.rules.as<snakes::Rules>().dice = {3, 20};
    mine.seats[1].token = 5;
    const Setup both = with_changes(stored, before, after).setups.at(&snakes::info());
    CHECK(both.rules == mine.rules);
    CHECK(both.seats == std::vector<Seat>{{"Ann", 5}, {"", 6}});
}

} // namespace
} // namespace pegs::store
