#include "support/catch.hpp"
#include "support/games.hpp"

namespace pegs::store {

TEST_CASE("Settings keep people, their own aids and the set") {
    const Settings settings =
        parse_settings(read_file(PEGS_SAMPLES "/samples/settings-format-1-people.json", 4096),
                       "settings.json", test::both_games());
    CHECK(settings.preferences.set == "jungle");
    CHECK(settings.people == People{{"Ёжик", 7, {true, false, true}, {{"Ёж", 1'800'000'000}}}, {"Café", 2}});
    CHECK(mapped(settings.setups.at(&snakes::info()).seats, &Seat::aids) ==
          std::vector<Aids>{{true, false, true}, {}});
    CHECK(parse_settings(settings_text(settings), "settings.json", test::both_games()) == settings);
}

TEST_CASE("A game belongs to whoever had the name when it was played") {
    const People people{
        {"Mia", 0}, {"Maria", 1, {}, {{"Mia", 100}}}, {"Mimi", 2, {}, {{"Mia", 200}, {"Mi", 300}}}};
    const auto owner = [&](const char* name, Timestamp time) {
        return person_once_in(people, {name}, time)->name;
    };
    CHECK(owner("Mia", 50) == "Maria");
    CHECK(owner("Mia", 150) == "Mimi");
    CHECK(owner("Mia", 250) == "Mia");
    CHECK(owner("Mi", 350) == "Mimi");
    CHECK(person_once_in(people, {"Mia", 0, Brain::easy}, 50) == nullptr);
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
