#include "engine/words/words.hpp"

#include "base/text.hpp"
#include "engine/people.hpp"

#include <fmt/ranges.h>

namespace pegs::words {

std::string robot_name(Brain brain) {
    // TRANSLATORS: The names of three friendly robots, from the easiest to beat to the hardest.
    constexpr std::array names{tr_later("Pip"), tr_later("Bolt"), tr_later("Nova")};
    return tr(names.at(static_cast<std::size_t>(brain) - 1));
}

std::string level_name(Brain brain) {
    constexpr std::array levels{tr_later("Person"), tr_later("Easy"), tr_later("Clever"),
                                tr_later("Perfect")};
    return tr(levels.at(static_cast<std::size_t>(brain)));
}

std::string player_name(const std::vector<Seat>& seats, int seat) {
    const Seat& own = nth(seats, seat);
    if (std::string name = bare_name(own.name); !name.empty()) {
        return name;
    }
    if (!own.is_computer()) {
        return tr("Player {0}", seat + 1);
    }
    const auto twins = std::count_if(seats.begin(), seats.begin() + seat, [&](const Seat& other) {
        return other.brain == own.brain && is_nameless(other);
    });
    return robot_name(own.brain) + (twins == 0 ? "" : fmt::format(" {}", twins + 1));
}

std::string place_name(int place) {
    constexpr std::array<const char*, Seat::most_in_window> places{
        tr_later("Winner"),    tr_later("2nd place"), tr_later("3rd place"), tr_later("4th place"),
        tr_later("5th place"), tr_later("6th place"), tr_later("7th place"), tr_later("8th place")};
    return tr(places.at(to_size(place - 1)));
}

std::vector<std::string> player_names(const std::vector<Seat>& seats) {
    return tabulated(count_of(seats), std::bind_front(player_name, seats));
}

std::string addition(std::span<const int> terms) {
    return join(terms, " + ");
}

std::string listing(const std::vector<std::string>& items) {
    if (items.size() < 2) {
        return items.empty() ? "" : items.front();
    }
    return tr("{0} and {1}", fmt::to_string(fmt::join(items.begin(), items.end() - 1, ", ")), items.back());
}

std::string listing(const std::vector<int>& numbers) {
    return listing(mapped(numbers, [](int number) { return std::to_string(number); }));
}

std::string whose_move(const Session& session, const AnyGame& game) {
    const std::string name = player_name(session.match().setup().seats, game.to_move());
    const bool has_rolled = session.count_is_owed() || !game.picks().empty();
    return has_rolled ? tr("Round {0}, {1} to move", game.round(), name)
                      : tr("Round {0}, {1} to roll", game.round(), name);
}

std::optional<std::string> state_of_play(const Session& session) {
    const Match& match = session.match();
    if (!session.under_way()) {
        return std::nullopt;
    }
    const AnyGame game = session.counted_game();
    return match.info().state_of_play(game).value_or(whose_move(session, game));
}

} // namespace pegs::words
