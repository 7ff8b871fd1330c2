#include "engine/series.hpp"

#include <utility>

namespace pegs {

bool can_play_on(const Match& match) {
    const Setup& setup = match.setup();
    return match.game().over() && setup.players() > 1 &&
           match.info().playing_on(setup.rules, true) != setup.rules;
}

Match played_on(const Match& match, Timestamp ended) {
    Setup setup = match.setup();
    setup.rules = match.info().playing_on(setup.rules, true);
    setup.series.played_on = true;
    Match longer = match.replayed(std::move(setup), match.moves().size());
    longer.reopened = ended;
    return longer;
}

std::vector<int> tally_of(const Match& match) {
    std::vector<int> wins = match.setup().series.wins;
    wins.resize(match.setup().seats.size());
    for (const int winner : match.game().winners()) {
        ++nth(wins, winner);
    }
    return wins;
}

Setup next_setup(const Match& match, const People& people) {
    Setup next = match.setup();
    Series& series = next.series;
    if (std::exchange(series.played_on, false)) {
        next.rules = match.info().playing_on(next.rules, false);
    }
    if (match.game().over() || !match.game().winners().empty()) {
        series.wins = tally_of(match);
        series.first = series.take_turns ? (series.first + 1) % next.players() : 0;
    }
    for (Seat& seat : next.seats) {
        if (const Person* person = person_once_in(people, seat, calendar_time())) {
            seat = {person->name, seat.token, seat.brain, person->aids};
        }
    }
    return next;
}

} // namespace pegs
