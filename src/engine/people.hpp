#pragma once

#include "base/system.hpp"
#include "engine/setup.hpp"

namespace pegs {

struct FormerName {
    std::string name;
    Timestamp until = 0;

    bool operator==(const FormerName&) const = default;
};

/// Somebody who is remembered from game to game, and known by name.
struct Person {
    std::string name;
    int token = 0;
    Aids aids;
    std::vector<FormerName> former_names; ///< The games that were played under these are still theirs.

    bool operator==(const Person&) const = default;
};

using People = std::vector<Person>;

/// A name without the blanks round it, so that one of nothing but blanks is none.
std::string bare_name(std::string_view typed);
inline bool is_nameless(const Seat& seat) {
    return bare_name(seat.name).empty();
}
inline bool sits_in(const Seat& seat, const Person& person) {
    return !seat.is_computer() && bare_name(seat.name) == person.name;
}

/// Who sits there. Null for a computer or a stranger.
const Person* person_in(const People& people, const Seat& seat);
/// The same for the seat of a game that ended at this time, whose player may have another name by now.
const Person* person_once_in(const People& people, const Seat& seat, Timestamp time);
/// Adds the people who are named in these seats and not yet known, with all the aids that they have in any.
void remember(People& people, const Seats& seats);
/// Those of `others` whom nobody among the people shares a name with, present or past.
People strangers_to(const People& people, People others);

/// The first token that no seat has, and if possible none of the people either.
int spare_token(const Seats& seats, const People& people = {});
/// Adds a nameless seat, with a token of its own.
void add_seat(Seats& seats, Brain brain = Brain::human);
/// Adds as many as its rules need.
void fill_seats(Setup& setup);
/// Whoever had the token gets this seat's in exchange.
void take_token(Seats& seats, int seat, int token);
/// The person brings their name and aids, and their token unless somebody with a name has it.
void give_seat(Seats& seats, int seat, const Person& person);

/// The first person in these seats, against the first computer in them, or else an easy one.
Seats against_computer(const Seats& seats);

} // namespace pegs
