#include "engine/people.hpp"

#include "base/text.hpp"
#include "engine/game_info.hpp"

#include <limits>

namespace pegs {

std::string bare_name(std::string_view typed) {
    // Spaces of any width, and the marks that show as none.
    constexpr std::u32string_view blanks =
        U" \u00A0\u00AD\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A"
        U"\u200B\u200C\u200D\u200E\u200F\u202F\u205F\u2060\u2800\u3000\u3164\uFEFF";
    std::u32string name = code_points(typed);
    name.erase(name.find_last_not_of(blanks) + 1).erase(0, name.find_first_not_of(blanks));
    return to_utf8(name);
}

const Person* person_in(const People& people, const Seat& seat) {
    const auto found = std::ranges::find(people, bare_name(seat.name), &Person::name);
    return found == people.end() || seat.is_computer() ? nullptr : &*found;
}

const Person* person_once_in(const People& people, const Seat& seat, Timestamp time) {
    const std::string name = seat.is_computer() ? "" : bare_name(seat.name);
    // It is whoever gave the name up next, or else has it now, or else gave it up while the game was being
    // played.
    const Person* found = person_in(people, seat);
    Timestamp soonest = std::numeric_limits<Timestamp>::max();
    for (const Person& person : people) {
        for (const FormerName& former : person.former_names) {
            if (former.name == name && former.until >= time && former.until < soonest) {
                soonest = former.until;
                found = &person;
            } else if (former.name == name && found == nullptr) {
                found = &person;
            }
        }
    }
    return found;
}

void remember(People& people, const Seats& seats) {
    const int known = count_of(people);
    for (const Seat& seat : seats) {
        if (seat.is_computer() || is_nameless(seat)) {
            continue;
        }
        const int place = place_of(people, bare_name(seat.name), &Person::name);
        if (place == count_of(people)) {
            people.push_back({bare_name(seat.name), seat.token});
        }
        for (bool Aids::*aid : {&Aids::count_yourself, &Aids::guard, &Aids::take_back}) {
            nth(people, place).aids.*aid |= place >= known && seat.aids.*aid;
        }
    }
}

People strangers_to(const People& people, People others) {
    const auto known = [&](const auto& one) { return person_once_in(people, {one.name}, 0) != nullptr; };
    std::erase_if(others, [&](const Person& other) {
        return known(other) || std::ranges::any_of(other.former_names, known);
    });
    return others;
}

int spare_token(const Seats& seats, const People& people) {
    return std::ranges::min(tabulated(Seat::most_in_window, std::identity()), {}, [&](int token) {
        return std::pair(std::ranges::count(seats, token, &Seat::token),
                         std::ranges::count(people, token, &Person::token));
    });
}

void add_seat(Seats& seats, Brain brain) {
    seats.push_back({.token = spare_token(seats), .brain = brain});
}

void fill_seats(Setup& setup) {
    while (setup.players() < setup.game().fewest_players(setup.rules)) {
        add_seat(setup.seats);
    }
}

void take_token(Seats& seats, int seat, int token) {
    if (const auto owner = std::ranges::find(seats, token, &Seat::token); owner != seats.end()) {
        owner->token = nth(seats, seat).token;
    }
    nth(seats, seat).token = token;
}

void give_seat(Seats& seats, int seat, const Person& person) {
    const auto owner = std::ranges::find(seats, person.token, &Seat::token);
    if (owner == seats.end() || is_nameless(*owner)) {
        take_token(seats, seat, person.token);
    }
    nth(seats, seat) = {person.name, nth(seats, seat).token, Brain::human, person.aids};
}

Seats against_computer(const Seats& seats) {
    const auto person = std::ranges::find(seats, Brain::human, &Seat::brain);
    const auto computer = std::ranges::find_if(seats, &Seat::is_computer);
    Seats pair{person != seats.end() ? *person : Seat{}};
    add_seat(pair, computer != seats.end() ? computer->brain : Brain::easy);
    return pair;
}

} // namespace pegs
