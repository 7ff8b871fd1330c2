#include "support/catch.hpp"
#include "support/games.hpp"

namespace pegs::store {

TEST_CASE("Settings keep people, their own aids and the set") {
    const Settings settings =
        parse_settings(read_file(PEGS_SAMPLES "/samples/settings-format-1-people.json", 4096),
                       "settings.json", test::both_games());
    CHECK(settings.preferences.set == "jungle");
    CHECK(settings.people == People{{"Ёжик", 7, {true, false, true}, {"Ёж"}}, {"Café", 2}});
    CHECK(mapped(settings.setups.at(&snakes::info()).seats, &Seat::aids) ==
          std::vector<Aids>{{true, false, true}, {}});
    CHECK(parse_settings(settings_text(settings), "settings.json", test::both_games()) == settings);
}

TEST_CASE("Two windows that change different people both have their way") {
    const auto with = [](People people) {
        Settings settings = usual_settings(test::both_games());
        settings.people = std::move(people);
        return settings;
    };
    const Settings before = with({{"A", 0}, {"B", 1}, {"C", 2}});
    const Settings theirs = with({{"A", 5}, {"B", 1}, {"C", 2}, {"D", 3}});
    const Settings mine = with({{"A", 0}, {"B", 6}, {"E", 4}});
    CHECK(with_changes(theirs, before, mine).people == People{{"A", 5}, {"B", 6}, {"D", 3}, {"E", 4}});
}

} // namespace pegs::store
