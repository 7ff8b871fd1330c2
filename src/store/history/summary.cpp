#include "store/history/summary.hpp"

#include "engine/words/words.hpp"

#include <algorithm>
#include <map>

namespace pegs::store {
namespace {

constexpr std::size_t most_moves_reviewed = 5000;

Standing standing_of(const Match& match) {
    if (match.practice()) {
        return Standing::practice;
    }
    if (dice_were_own(match)) {
        return Standing::own_dice;
    }
    return match.cup().script.empty() ? Standing::fair : Standing::scripted;
}

void count_rolls_and_rounds(const Match& match, Summary& summary) {
    AnyGame game = match.setup().start();
    for (const Move& move : match.moves()) {
        SeatSummary& seat = nth(summary.seats, game.to_move());
        const int mover_round = game.round();
        if (const auto* roll = std::get_if<Roll>(&move)) {
            for (const int face : roll->faces()) {
                ++nth(seat.faces, face - 1);
            }
            nth(seat.totals, roll->total()) += roll->count() == summary.dice.count ? 1 : 0;
        }
        const bool decided = !game.winners().empty();
        game.apply(move);
        if (!decided) {
            summary.rounds = game.winners().empty() ? game.round() : mover_round;
        }
    }
}

/// A name, a brain, and how many earlier seats at the same table had both.
using Identity = std::tuple<std::string, Brain, int>;

std::vector<Seat> named_seats(const Summary& game, const People& people) {
    std::vector<Seat> seats = mapped(game.seats, &SeatSummary::seat);
    const std::vector<std::string> names = words::player_names(seats);
    for (int place = 0; place < std::ssize(seats); ++place) {
        Seat& seat = nth(seats, place);
        const Person* person = person_once_in(people, seat, game.time);
        seat.name = person != nullptr ? person->name : nth(names, place);
        seat.token = person != nullptr ? person->token : seat.token;
    }
    return seats;
}

Identity identity_of(const std::vector<Seat>& seats, int place) {
    const Seat& seat = nth(seats, place);
    const auto namesakes = std::count_if(seats.begin(), seats.begin() + place, [&](const Seat& other) {
        return other.name == seat.name && other.brain == seat.brain;
    });
    return {seat.name, seat.brain, static_cast<int>(namesakes)};
}

std::optional<std::int64_t> result_of(const Summary& game, int seat) {
    if (seat < std::ssize(game.scores)) {
        // A match may be won outright before somebody has thrown.
        const std::vector<int>& faces = nth(game.seats, seat).faces;
        const bool played = faces.empty() || std::ranges::max(faces) > 0;
        return played ? std::optional(nth(game.scores, seat)) : std::nullopt;
    }
    return nth(game.seats, seat).won ? std::optional<std::int64_t>(game.rounds) : std::nullopt;
}

void count_game(PlayerStatistics& player, const Summary& game, int seat) {
    const SeatSummary& fared = nth(game.seats, seat);
    ++player.played;
    player.won += fared.won ? 1 : 0;
    player.streak = fared.won ? player.streak + 1 : 0;
    player.best_streak = std::max(player.best_streak, player.streak);
    player.choices += fared.choices;
    player.best_choices += fared.best_choices;
    if (const auto result = result_of(game, seat)) {
        player.best = std::min(*result, player.best.value_or(*result));
    }
    if (game.scores.size() == 1 && !game.preset.empty()) {
        player.latest_preset = game.preset;
        player.lone_scores[game.preset].push_back(game.scores.front());
    }
    const double lowest = fared.lowest_chance.value_or(1);
    if (fared.won && lowest < player.comeback.value_or(Comeback{}).chance) {
        player.comeback = {lowest, game.simulated};
    }
}

} // namespace

Summary outline(const Record& record) {
    const Match& match = record.match;
    const GameInfo& game = match.info();
    const AnyRules& rules = match.setup().rules;
    const auto preset =
        std::ranges::find(game.presets(), game.playing_on(rules, false), &Preset<AnyRules>::rules);
    Summary summary{.time = record.time,
                    .game = &game,
                    .seed = match.cup().seed,
                    .dice = game.dice(rules).front(),
                    .preset = preset == game.presets().end() ? "" : preset->id,
                    .board = game.board_name(rules),
                    .rounds = 1,
                    .scores = game.scores(match.game())};
    summary.standing = standing_of(match);
    summary.seats = mapped(match.setup().seats, [dice = summary.dice](const Seat& seat) {
        return SeatSummary{.seat = {seat.name, seat.token, seat.brain},
                           .faces = std::vector<int>(to_size(dice.sides)),
                           .totals = std::vector<int>(to_size(dice.largest_total() + 1))};
    });
    for (const int winner : match.game().winners()) {
        nth(summary.seats, winner).won = true;
    }
    count_rolls_and_rounds(match, summary);
    summary.awaits_review = match.moves().size() <= most_moves_reviewed &&
                            match.game().players() <= Seat::most_in_window &&
                            game.worth_reviewing(match.setup());
    return summary;
}

void add_review(Summary& summary, const Review& found) {
    summary.awaits_review = false;
    summary.simulated = found.method == Method::simulated;
    for (std::size_t seat = 0; seat < summary.seats.size(); ++seat) {
        const Account& account = found.accounts[seat];
        summary.seats[seat].lowest_chance = std::clamp(account.lowest_chance, 0.0, 1.0);
        summary.seats[seat].choices = count_of(account.choices);
        summary.seats[seat].best_choices = account.best_choices();
    }
}

Statistics statistics(const std::vector<Summary>& games, const GameInfo& kind, Standing standing,
                      const People& people) {
    Statistics found;
    std::map<Identity, PlayerStatistics> players;
    for (std::size_t left = games.size(); left > 0; --left) {
        const Summary& game = games[left - 1];
        if (game.game != &kind || game.standing != standing) {
            continue;
        }
        ++found.games;
        found.unreviewed += game.awaits_review ? 1 : 0;
        const std::vector<Seat> seats = named_seats(game, people);
        for (int seat = 0; seat < std::ssize(seats); ++seat) {
            PlayerStatistics& player = players[identity_of(seats, seat)];
            player.seat = nth(seats, seat);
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
