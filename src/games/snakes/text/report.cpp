#include "games/snakes/text/text.hpp"

#include "console/figures.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes {
namespace {

constexpr std::size_t busiest_squares_listed = 5;

std::string snakes_heading(const Rules& rules) {
    return tr("Snakes and Ladders. Board: {0}. Rules: {1}.", board_name(rules.board),
              info().rules_title(any(rules))) +
           "\n\n";
}

std::string too_long_in_words() {
    return tr("This game is too long to give figures for. Take away some snakes, or add ladders.");
}

/// Rounding in the solvers reaches the hundredths of a count in the millions.
std::string count_text(double count) {
    return count < 1e7 ? decimal_text(count) : std::to_string(std::llround(count));
}

std::map<std::int64_t, double> by_round(const std::vector<double>& ends_in_round) {
    std::map<std::int64_t, double> shares;
    for (int round = 1; round <= count_of(ends_in_round); ++round) {
        shares[round] = nth(ends_in_round, round - 1);
    }
    return shares;
}

std::string rounds_text(const odds::SnakesAnalysis& analysis) {
    const double rounds = analysis.expected_rounds;
    if (analysis.method == Method::simulated) {
        return text_with_margin(rounds, margin_of_mean(by_round(analysis.ends_in_round), analysis.games));
    }
    const double second_digit = std::pow(10, std::floor(std::log10(rounds)) - 1);
    return analysis.rough ? tr("about {0}", std::llround(std::round(rounds / second_digit) * second_digit))
                          : count_text(rounds);
}

std::string rounds_histogram(const std::string& heading, const std::vector<double>& ends_in_round,
                             std::int64_t games, double late_chance = 0) {
    const auto shares = by_round(ends_in_round);
    return shares.empty()
               ? ""
               : '\n' + histogram({tr("Rounds"), heading}, shares, games, Ranges::even, late_chance) +
                     margin_note(games);
}

std::string busiest_squares(const std::vector<double>& visits) {
    std::vector<int> squares = tabulated(count_of(visits), std::identity());
    std::ranges::stable_sort(squares, {}, [&](int square) { return -nth(visits, square); });
    squares.resize(std::min(squares.size(), busiest_squares_listed));
    std::vector<Cells> rows{{tr("Busiest squares"), tr("Visits in a game")}};
    for (const int square : squares) {
        rows.push_back({std::to_string(square), count_text(nth(visits, square))});
    }
    return in_columns(rows);
}

std::string seats_if_several(const std::string& heading, const std::vector<double>& chances,
                             std::int64_t games) {
    return chances.size() > 1 ? '\n' + by_seat(heading, chances, games) : "";
}

/// What a table's figures are called, by how they were found.
struct MethodLabels {
    std::string table;
    std::string wins;
    std::string ends;
};

MethodLabels labels_for(Method method, long players) {
    switch (method) {
    case Method::simulated:
        return {tr_n("{0} player (simulated)", "{0} players (simulated)", players), tr("Simulated wins"),
                tr("Simulated games")};
    case Method::estimated:
        return {tr_n("{0} player (estimated)", "{0} players (estimated)", players), tr("Estimated wins"),
                tr("Estimated chance")};
    default:
        return {tr_n("{0} player (exact)", "{0} players (exact)", players), tr("Win chance"), tr("Chance")};
    }
}

} // namespace

std::string report(const odds::SnakesAnalysis& analysis, const Rules& rules) {
    if (analysis.too_long) {
        return snakes_heading(rules) + too_long_in_words() + '\n';
    }
    const std::string median =
        analysis.median_turns ? std::to_string(*analysis.median_turns) : tr("too long to work out");
    const long players = std::ssize(analysis.win_chance_by_seat);
    const MethodLabels labels = labels_for(analysis.method, players);
    // Of a duel, only the histogram is simulated.
    const std::int64_t games = analysis.method == Method::simulated ? analysis.games : 0;
    return snakes_heading(rules) + tr("A lone token (exact)") + '\n' +
           in_columns({{tr("Expected rolls"), count_text(analysis.expected_rolls)},
                       {tr("Expected turns"), count_text(analysis.expected_turns)},
                       {tr("Median turns"), median},
                       {tr("Fewest rolls"), std::to_string(analysis.fewest_rolls)}}) +
           '\n' + busiest_squares(analysis.visits) + '\n' + labels.table + '\n' +
           in_columns({{tr("Expected rounds"), rounds_text(analysis)}}) +
           seats_if_several(labels.wins, analysis.win_chance_by_seat, games) +
           rounds_histogram(labels_for(analysis.ends_method, players).ends, analysis.ends_in_round,
                            analysis.games, analysis.late_chance);
}

std::string report(const odds::SnakesTally& tally, const Rules& rules) {
    const std::vector<double> ends = tally.shares(tally.ends_in_round);
    return snakes_heading(rules) + tr_n("{0} simulated game", "{0} simulated games", tally.games) + '\n' +
           in_columns({{tr("Mean rounds"), text_with_margin(tally.mean_rounds(),
                                                            margin_of_mean(by_round(ends), tally.games))}}) +
           seats_if_several(tr("Simulated wins"), tally.win_shares(), tally.games) +
           rounds_histogram(tr("Simulated games"), ends, tally.games);
}

std::string json_report(const odds::SnakesAnalysis& analysis) {
    if (analysis.too_long) {
        return json_line(
            {{"too_long", true}, {"message", too_long_in_words()}, {"fewest_rolls", analysis.fewest_rolls}});
    }
    const auto median =
        analysis.median_turns ? nlohmann::ordered_json(*analysis.median_turns) : nlohmann::ordered_json();
    nlohmann::ordered_json object{{"expected_rolls", analysis.expected_rolls},
                                  {"expected_turns", analysis.expected_turns},
                                  {"median_turns", median},
                                  {"fewest_rolls", analysis.fewest_rolls},
                                  {"expected_rounds", analysis.expected_rounds},
                                  {"win_chance_by_seat", analysis.win_chance_by_seat},
                                  {"method", method_id(analysis.method)},
                                  {"visits", analysis.visits}};
    if (analysis.method == Method::simulated) {
        object["expected_rounds_margin"] = margin_of_mean(by_round(analysis.ends_in_round), analysis.games);
        object["margin_by_seat"] = margins_of_shares(analysis.win_chance_by_seat, analysis.games);
    }
    return json_line(object);
}

std::string json_report(const odds::SnakesTally& tally, Seed seed) {
    return json_line(
        {{"games", tally.games},
         {"mean_rounds", tally.mean_rounds()},
         {"mean_rounds_margin", margin_of_mean(by_round(tally.shares(tally.ends_in_round)), tally.games)},
         {"win_share_by_seat", tally.win_shares()},
         {"margin_by_seat", margins_of_shares(tally.win_shares(), tally.games)},
         {"seed", seed},
         {"seed_text", std::to_string(seed)}});
}

} // namespace pegs::snakes
