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
    const Settings changed = preferring({Speed::fast, 30, true, true, "de", true, true, false});
    CHECK(parse_settings(settings_text(changed), "settings.json", test::both_games()) == changed);
    CHECK(parse_settings(R"({"format": 1, "speed": "warp", "volume": 900, "language": 3, "muted": true})",
                         "settings.json",
                         test::both_games()) == preferring({.volume = Preferences::loudest, .muted = true}));
}

} // namespace
} // namespace pegs::store
