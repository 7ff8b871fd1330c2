#include "engine/words/words.hpp"

#include "base/text.hpp"

#include <fmt/ranges.h>

namespace pegs::words {

std::string player_name(const std::vector<Seat>& seats, int seat) {
    return nth(seats, seat).name.empty() ? tr("Player {0}", seat + 1) : nth(seats, seat).name;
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

std::optional<std::string> state_of_play(const Session& session) {
    const Match& match = session.match();
    if (!match.under_way()) {
        return std::nullopt;
    }
    const AnyGame game = session.counted_game();
    const std::string name = player_name(match.setup().seats, game.to_move());
    const bool has_rolled = session.count_is_owed() || !game.picks().empty();
    return match.info().state_of_play(game).value_or(has_rolled
                                                         ? tr("Round {0}, {1} to move", game.round(), name)
                                                         : tr("Round {0}, {1} to roll", game.round(), name));
}

} // namespace pegs::words
