#include "games/snakes/text/text.hpp"

#include "console/figures.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes {
namespace {

using odds::counted_from_one;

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

std::string rounds_text(const odds::SnakesAnalysis& analysis) {
    const double rounds = analysis.expected_rounds;
    if (analysis.method == Method::simulated) {
        return text_with_margin(rounds,
                                margin_of_mean(counted_from_one(analysis.ends_in_round), analysis.games));
    }
    const double second_digit = std::pow(10, std::floor(std::log10(rounds)) - 1);
    return analysis.rough ? tr("about {0}", std::llround(std::round(rounds / second_digit) * second_digit))
                          : count_text(rounds);
}

std::string seats_if_several(const std::string& heading, const std::vector<double>& chances,
                             std::int64_t games) {
    return chances.size() > 1 ? '\n' + by_seat(heading, chances, games) : "";
}

std::string rounds_histogram(const std::string& heading, const odds::SnakesAnalysis& analysis) {
    return analysis.ends_in_round.empty()
               ? ""
               : '\n' + histogram({tr("Rounds"), heading}, analysis.rounds(), analysis.games) +
                     margin_note(analysis.games);
}

std::optional<DataTable> rounds_table(const odds::SnakesAnalysis& analysis, std::int64_t most_rows) {
    return analysis.ends_in_round.empty()
               ? std::nullopt
               : exact_table(chance_columns("rounds"), analysis.rounds(), most_rows);
}

Outcomes outcomes_of(const odds::SnakesTally& tally, const odds::SnakesAnalysis& analysis) {
    const bool known = !analysis.ends_in_round.empty();
    return {counted_from_one(tally.ends_in_round), tally.games,
            known ? analysis.rounds() : Distribution(counted_from_one(tally.shares(tally.ends_in_round))),
            known && analysis.ends_method == Method::exact};
}

std::string beside_exact(const std::string& heading, const odds::SnakesTally& tally,
                         const odds::SnakesAnalysis& analysis) {
    if (analysis.method != Method::exact || tally.wins_by_seat.size() == 1) {
        return seats_if_several(heading, tally.win_shares(), tally.games);
    }
    std::vector<Cells> rows{{tr("Seat"), heading, tr("Exact")}};
    for (const double share : tally.win_shares()) {
        rows.push_back({std::to_string(rows.size()), share_text(share, tally.games),
                        chance_text(analysis.win_chance_by_seat.at(rows.size() - 1))});
    }
    return '\n' + in_columns(rows);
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

/// What a table's figures are called, by how they were found.
struct MethodLabels {
    std::string table;
    std::string wins;
    std::string ends;
};

MethodLabels labels_for(Method method, int players) {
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
    const int players = count_of(analysis.win_chance_by_seat);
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
           rounds_histogram(labels_for(analysis.ends_method, players).ends, analysis);
}

std::string report(const odds::SnakesTally& tally, const odds::SnakesAnalysis& analysis, const Rules& rules) {
    const double margin = margin_of_mean(counted_from_one(tally.shares(tally.ends_in_round)), tally.games);
    std::vector<Cells> means{{tr("Mean rounds"), text_with_margin(tally.mean_rounds(), margin)}};
    if (analysis.method == Method::exact) {
        means.push_back({tr("Exact"), count_text(analysis.expected_rounds)});
    }
    return snakes_heading(rules) + tr_n("{0} simulated game", "{0} simulated games", tally.games) + '\n' +
           in_columns(means) + beside_exact(tr("Simulated wins"), tally, analysis) + '\n' +
           histogram({tr("Rounds"), tr("Simulated games")}, outcomes_of(tally, analysis)) +
           margin_note(tally.games);
}

std::string csv_report(const odds::SnakesAnalysis& analysis) {
    const auto table = rounds_table(analysis, most_table_rows);
    return table ? csv_text(*table) : throw std::runtime_error(too_long_in_words());
}

std::string csv_report(const odds::SnakesTally& tally, const odds::SnakesAnalysis& analysis) {
    return csv_text(outcomes_of(tally, analysis).table("rounds"));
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
        object["expected_rounds_margin"] =
            margin_of_mean(counted_from_one(analysis.ends_in_round), analysis.games);
        object["margin_by_seat"] = margins_of_shares(analysis.win_chance_by_seat, analysis.games);
    }
    object["distribution"] = json_rows(rounds_table(analysis, most_json_rows));
    object["distribution_method"] =
        analysis.ends_method == Method::estimated ? "estimated" : method_id(analysis.ends_method);
    return json_line(object);
}

std::string json_report(const odds::SnakesTally& tally, const odds::SnakesAnalysis& analysis, Seed seed) {
    return json_line(
        {{"games", tally.games},
         {"mean_rounds", tally.mean_rounds()},
         {"mean_rounds_margin",
          margin_of_mean(counted_from_one(tally.shares(tally.ends_in_round)), tally.games)},
         {"win_share_by_seat", tally.win_shares()},
         {"margin_by_seat", margins_of_shares(tally.win_shares(), tally.games)},
         {"seed", seed},
         {"seed_text", std::to_string(seed)},
         {"distribution", json_rows(outcomes_of(tally, analysis).table("rounds", most_json_rows))}});
}

} // namespace pegs::snakes
