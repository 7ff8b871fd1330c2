#include "table/settings_in_force.hpp"

namespace pegs {
namespace {

/// Game by game, in an order that does not change.
Seats all_seats(const Setups& setups) {
    std::map<int, Seats> by_game;
    for (const auto& [game, setup] : setups) {
        by_game.emplace(game->number, setup.seats);
    }
    Seats all;
    for (const auto& [number, seats] : by_game) {
        all.insert(all.end(), seats.begin(), seats.end());
    }
    return all;
}

} // namespace

SettingsInForce::SettingsInForce(store::Settings stored, const Launch& launch,
                                 std::function<void(const store::Settings&)> changed)
    : stored_(std::move(stored)), changed_(std::move(changed)) {
    // This is also how the players of 1.0, who had only their seats, become people.
    remember(stored_.people, all_seats(stored_.setups));
    for (auto& [game, setup] : stored_.setups) {
        for (Seat& seat : setup.seats) {
            const Person* person = person_in(stored_.people, seat);
            seat.aids = person != nullptr ? person->aids : seat.aids;
        }
    }
    now_ = stored_;
    now_.preferences.speed = launch.speed.value_or(now_.preferences.speed);
    now_.preferences.fullscreen = launch.fullscreen.value_or(now_.preferences.fullscreen);
    for (const auto& [game, setup] : launch.game == nullptr ? launch.setups : Setups()) {
        now_.setups.insert_or_assign(game, setup);
    }
}

void SettingsInForce::choose(Setup setup) {
    fill_seats(setup);
    const GameInfo& game = setup.game();
    const store::Settings was_stored = stored_;
    const Seats seats_before = chosen(game).seats;
    for (const Seat& before : seats_before) {
        const Person* person = person_in(people(), before);
        const auto seat = std::ranges::find(setup.seats, before.name, &Seat::name);
        // While a name is being typed, two seats may have it.
        const auto sits_once = [&](const Seats& seats) {
            return std::ranges::count_if(seats, [&](const Seat& one) { return sits_in(one, *person); }) == 1;
        };
        if (person == nullptr || seat == setup.seats.end() || *seat == before || !sits_once(setup.seats) ||
            !sits_once(seats_before)) {
            continue;
        }
        // A token that was only borrowed for this game does not become theirs.
        const Person changed{person->name, seat->token != before.token ? seat->token : person->token,
                             seat->aids, person->former_names};
        change_person(
            changed.name, [&](People& all, int place) { nth(all, place) = changed; },
            [&](Seats& seats, int place) { give_seat(seats, place, changed); });
    }
    now_.setups.insert_or_assign(&game, setup);
    if (!game.playable(setup.rules)) {
        setup.rules = game.setup_in(stored_.setups).rules;
    }
    stored_.setups.insert_or_assign(&game, std::move(setup));
    if (stored_ != was_stored) {
        changed_(stored_);
    }
}

void SettingsInForce::remember_seated() {
    remember(now_.people, all_seats(now_.setups));
    if (std::exchange(stored_.people, now_.people) != now_.people) {
        changed_(stored_);
    }
}

People SettingsInForce::welcome(const store::Settings& theirs) {
    People others = theirs.people;
    remember(others, all_seats(theirs.setups));
    People strangers = strangers_to(people(), std::move(others));
    now_.people.insert(now_.people.end(), strangers.begin(), strangers.end());
    remember_seated();
    return strangers;
}

void SettingsInForce::rename(const std::string& name, const std::string& new_name) {
    const auto in_list = [&, time = calendar_time()](People& all, int place) {
        nth(all, place).name = new_name;
        nth(all, place).former_names.push_back({name, time});
    };
    change_person(name, in_list, [&](Seats& seats, int seat) { nth(seats, seat).name = new_name; });
    changed_(stored_);
}

void SettingsInForce::forget(const std::string& name) {
    change_person(
        name, [](People& all, int place) { all.erase(all.begin() + place); },
        [](Seats& seats, int seat) { nth(seats, seat) = {.token = nth(seats, seat).token}; });
    changed_(stored_);
}

void SettingsInForce::change_person(const std::string& name, const std::function<void(People&, int)>& in_list,
                                    const std::function<void(Seats&, int)>& at_table) {
    for (store::Settings* settings : {&now_, &stored_}) {
        for (auto& [game, setup] : settings->setups) {
            for (int seat = 0; seat < setup.players(); ++seat) {
                if (sits_in(nth(setup.seats, seat), {name})) {
                    at_table(setup.seats, seat);
                }
            }
        }
        in_list(settings->people, place_of(settings->people, name, &Person::name));
    }
}

} // namespace pegs
