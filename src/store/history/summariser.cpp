#include "store/history/summariser.hpp"

#include "engine/review.hpp"
#include "store/data_folder.hpp"

#include <algorithm>
#include <utility>

namespace pegs::store {
namespace {

constexpr std::size_t most_moves_reviewed = 5000;

void describe_table(const snakes::Game& game, Summary& summary) {
    summary.dice = game.rules().dice;
    summary.board = game.rules().board.name();
}

void describe_table(const elimination::Game& game, Summary& summary) {
    summary.scores.reserve(game.players());
    for (int seat = 0; seat < game.players(); ++seat) {
        summary.scores.push_back(game.total(seat));
    }
}

bool worth_reviewing(const snakes::Game& game) {
    return game.players() > 1 && game.rules().board.squares() <= most_squares_in_window;
}

bool worth_reviewing(const elimination::Game& /*game*/) {
    return true;
}

template <class Rules>
std::string preset_id(const Rules& rules) {
    const Preset<Rules>* preset = find_preset(rules);
    return preset != nullptr ? preset->id : std::string();
}

/// A roll that the cup did not give was typed in, whatever the setup says.
template <DiceGame Game>
bool rolls_came_from_cup(const Match<Game>& match, int sides) {
    std::size_t rolls = 0;
    for (const Move& move : match.moves()) {
        const auto* roll = std::get_if<Roll>(&move);
        if (roll != nullptr && *roll != match.cup().draw(rolls++, {roll->count(), sides})) {
            return false;
        }
    }
    return true;
}

template <DiceGame Game>
Standing standing_of(const Match<Game>& match, int sides) {
    if (match.practice()) {
        return Standing::practice;
    }
    if (match.setup().aids.own_dice || !rolls_came_from_cup(match, sides)) {
        return Standing::own_dice;
    }
    return match.cup().script.empty() ? Standing::fair : Standing::scripted;
}

template <DiceGame Game>
void count_rolls(const Match<Game>& match, Summary& summary) {
    Game game(match.setup().rules, match.game().players());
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

template <DiceGame Game>
Summary plain_facts(const Match<Game>& match, Timestamp time) {
    Summary summary{.time = time,
                    .game = kind_of<Game>,
                    .seed = match.cup().seed,
                    .preset = preset_id(match.setup().rules),
                    .rounds = match.game().round()};
    describe_table(match.game(), summary);
    summary.standing = standing_of(match, summary.dice.sides);
    summary.seats.reserve(match.setup().seats.size());
    for (const Seat& seat : match.setup().seats) {
        summary.seats.push_back({.seat = seat,
                                 .faces = std::vector<int>(summary.dice.sides),
                                 .totals = std::vector<int>(summary.dice.largest_total() + 1)});
    }
    for (const int winner : match.game().winners()) {
        summary.seats[winner].won = true;
    }
    count_rolls(match, summary);
    summary.awaits_review = match.moves().size() <= most_moves_reviewed &&
                            match.game().players() <= Seat::most_in_window && worth_reviewing(match.game());
    return summary;
}

} // namespace

std::vector<Summary> sum_up_under_way(const PerGame<Match>& matches) {
    std::vector<Summary> games;
    if (matches.snakes.under_way()) {
        games.push_back(plain_facts(matches.snakes, 0));
    }
    if (matches.elimination.under_way()) {
        games.push_back(plain_facts(matches.elimination, 0));
    }
    return games;
}

Summary outline(const Record& finished) {
    return std::visit([&](const auto& match) { return plain_facts(match, finished.time); }, finished.match);
}

template <DiceGame Game>
const Odds<Game>& Summariser::solver_for(const Match<Game>& match) {
    constexpr std::size_t most_solvers = 16;
    Solvers<Game>& solvers = of<Game>(solvers_);
    const int players = match.game().players();
    for (const auto& [seats, solver] : solvers) {
        if (seats == players && solver.rules() == match.setup().rules) {
            return solver;
        }
    }
    if (solvers.size() == most_solvers) {
        solvers.erase(solvers.begin());
    }
    return solvers.emplace_back(players, watch_.follow(Odds<Game>::solve(match.setup().rules, players)))
        .second;
}

template <DiceGame Game>
void Summariser::look_back(const Match<Game>& match, Summary& summary) {
    if (!std::exchange(summary.awaits_review, false)) {
        return;
    }
    const Review found = review(match, solver_for(match), watch_);
    summary.simulated = found.method == Method::simulated;
    for (std::size_t seat = 0; seat < summary.seats.size(); ++seat) {
        const Account& account = found.accounts[seat];
        summary.seats[seat].lowest_chance = std::clamp(account.lowest_chance, 0.0, 1.0);
        summary.seats[seat].choices = static_cast<int>(account.choices.size());
        summary.seats[seat].best_choices = account.best_choices();
    }
}

Summary Summariser::sum_up(const Record& finished) {
    Summary summary = outline(finished);
    std::visit([&](const auto& match) { this->look_back(match, summary); }, finished.match);
    return summary;
}

} // namespace pegs::store
