#include "engine/words/words.hpp"

#include "base/text.hpp"

#include <fmt/ranges.h>

namespace pegs::words {

std::string player_name(const std::vector<Seat>& seats, int seat) {
    // Spaces of any width, and the marks that show as none.
    constexpr std::u32string_view blanks =
        U" \u00A0\u00AD\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A"
        U"\u200B\u200C\u200D\u200E\u200F\u202F\u205F\u2060\u2800\u3000\u3164\uFEFF";
    std::u32string name = code_points(nth(seats, seat).name);
    name.erase(name.find_last_not_of(blanks) + 1).erase(0, name.find_first_not_of(blanks));
    return name.empty() ? tr("Player {0}", seat + 1) : to_utf8(name);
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
    if (!match.under_way()) {
        return std::nullopt;
    }
    const AnyGame game = session.counted_game();
    return match.info().state_of_play(game).value_or(whose_move(session, game));
}

} // namespace pegs::words
