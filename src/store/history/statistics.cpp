#include "store/history/statistics.hpp"

#include "engine/words/words.hpp"

#include <algorithm>
#include <map>

namespace pegs::store {
namespace {

/// A name, a brain, and how many earlier seats at the same table had both.
using Identity = std::tuple<std::string, Brain, int>;

std::vector<Seat> named_seats(const Summary& game) {
    std::vector<Seat> seats = mapped(game.seats, &SeatSummary::seat);
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        seats[seat].name = words::player_name(seats, seat);
    }
    return seats;
}

Identity identity_of(const std::vector<Seat>& seats, int place) {
    const Seat& seat = seats[place];
    const auto namesakes = std::count_if(seats.begin(), seats.begin() + place, [&](const Seat& other) {
        return other.name == seat.name && other.brain == seat.brain;
    });
    return {seat.name, seat.brain, static_cast<int>(namesakes)};
}

std::optional<std::int64_t> result_of(const Summary& game, int seat) {
    if (seat < std::ssize(game.scores)) {
        return game.scores[seat];
    }
    return game.seats[seat].won ? std::optional<std::int64_t>(game.rounds) : std::nullopt;
}

void count_game(PlayerStatistics& player, const Summary& game, int seat) {
    const SeatSummary& fared = game.seats[seat];
    ++player.played;
    player.won += fared.won ? 1 : 0;
    player.streak = fared.won ? player.streak + 1 : 0;
    player.best_streak = std::max(player.best_streak, player.streak);
    player.choices += fared.choices;
    player.best_choices += fared.best_choices;
    if (const auto result = result_of(game, seat)) {
        player.best = std::min(*result, player.best.value_or(*result));
    }
    const double lowest = fared.lowest_chance.value_or(1);
    if (fared.won && lowest < player.comeback.value_or(Comeback{}).chance) {
        player.comeback = {lowest, game.simulated};
    }
}

} // namespace

Statistics statistics(const std::vector<Summary>& games, const GameInfo& kind, Standing standing) {
    Statistics found;
    std::map<Identity, PlayerStatistics> players;
    for (std::size_t left = games.size(); left > 0; --left) {
        const Summary& game = games[left - 1];
        if (game.game != &kind || game.standing != standing) {
            continue;
        }
        ++found.games;
        found.unreviewed += game.awaits_review ? 1 : 0;
        const std::vector<Seat> seats = named_seats(game);
        for (int seat = 0; seat < std::ssize(seats); ++seat) {
            PlayerStatistics& player = players[identity_of(seats, seat)];
            player.seat = seats[seat];
            count_game(player, game, seat);
        }
    }
    found.players = mapped(players, [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(found.players, {}, [](const PlayerStatistics& player) {
        return std::tuple(player.seat.is_computer(), -player.won, -player.played);
    });
    return found;
}

} // namespace pegs::store
