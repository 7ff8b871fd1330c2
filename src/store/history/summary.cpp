#include "store/history/summary.hpp"

#include <algorithm>

namespace pegs::store {
namespace {

constexpr std::size_t most_moves_reviewed = 5000;

/// A roll that the cup did not give was typed in, whatever the setup says.
bool rolls_came_from_cup(const Match& match, int sides) {
    std::size_t rolls = 0;
    for (const Move& move : match.moves()) {
        const auto* roll = std::get_if<Roll>(&move);
        if (roll != nullptr && *roll != match.cup().draw(rolls++, {roll->count(), sides})) {
            return false;
        }
    }
    return true;
}

Standing standing_of(const Match& match, int sides) {
    if (match.practice()) {
        return Standing::practice;
    }
    if (match.setup().aids.own_dice || !rolls_came_from_cup(match, sides)) {
        return Standing::own_dice;
    }
    return match.cup().script.empty() ? Standing::fair : Standing::scripted;
}

void count_rolls(const Match& match, Summary& summary) {
    AnyGame game = match.setup().rules.start(match.game().players());
    for (const Move& move : match.moves()) {
        SeatSummary& seat = summary.seats[game.to_move()];
        if (const auto* roll = std::get_if<Roll>(&move)) {
            for (const int face : roll->faces()) {
                ++seat.faces[face - 1];
            }
            seat.totals[roll->total()] += roll->count() == summary.dice.count ? 1 : 0;
        }
        game.apply(move);
    }
}

} // namespace

Summary outline(const Record& record) {
    const Match& match = record.match;
    const GameInfo& game = match.info();
    const AnyRules& rules = match.setup().rules;
    const auto preset = std::ranges::find(game.presets(), rules, &Preset<AnyRules>::rules);
    Summary summary{.time = record.time,
                    .game = &game,
                    .seed = match.cup().seed,
                    .dice = game.dice(rules).front(),
                    .preset = preset == game.presets().end() ? "" : preset->id,
                    .board = game.board_name(rules),
                    .rounds = match.game().round(),
                    .scores = game.scores(match.game())};
    summary.standing = standing_of(match, summary.dice.sides);
    summary.seats = mapped(match.setup().seats, [dice = summary.dice](const Seat& seat) {
        return SeatSummary{.seat = seat,
                           .faces = std::vector<int>(dice.sides),
                           .totals = std::vector<int>(dice.largest_total() + 1)};
    });
    for (const int winner : match.game().winners()) {
        summary.seats[winner].won = true;
    }
    count_rolls(match, summary);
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

} // namespace pegs::store
