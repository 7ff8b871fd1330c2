#pragma once

#include "engine/distribution.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace pegs {

/// A report for scripts.
std::string json_line(const nlohmann::ordered_json& object);

using Cells = std::vector<std::string>;

/// "36.45", or "1.23e+15" for a vast number.
std::string decimal_text(double number);
/// "4.04%", with more places for a chance that would otherwise read as none or as certain.
std::string chance_text(double chance);

/// A figure that was found from so many `games` has a margin, within which the true one lies 19 times in 20.
/// With no games it is exact, and has none.
double margin_of_share(double share, std::int64_t games);
std::vector<double> margins_of_shares(const std::vector<double>& shares, std::int64_t games);
double margin_of_mean(const ByNumber& shares, std::int64_t games);
/// "26.3 ± 0.2": the margin has one digit, and the figure none beyond it.
std::string text_with_margin(double figure, double margin);
/// "3.3% ± 0.4%"
std::string share_text(double share, std::int64_t games);
/// A line that says what the margins mean, if there are games.
std::string margin_note(std::int64_t games);

/// Indented rows in columns. The first `labels` columns are set to the left, and the rest to the right.
std::string in_columns(const std::vector<Cells>& rows, std::size_t labels = 1);
/// The same, with each row after the first, which has the headings, followed by a bar for its value.
std::string with_bars(const std::vector<Cells>& rows, const std::vector<double>& values,
                      std::size_t labels = 1);

/// A row for each seat, with its chance.
std::string by_seat(const std::string& heading, const std::vector<double>& chances, std::int64_t games);

/// How simulated games ended, and how they were expected to.
struct Outcomes {
    ByNumber counts;
    std::int64_t games = 0;
    Distribution expected; ///< It gives the bins, even if it is not exact.
    bool exact = false;

    DataTable table(const char* number, std::int64_t most = most_table_rows) const {
        return trial_table(chance_columns(number), counts, games, exact ? &expected : nullptr, most);
    }
};

/// A row for each bin, with a margin if the shares are from so many `games`.
std::string histogram(const Cells& headings, const Distribution& expected, std::int64_t games);
/// The same rows for a simulation, with the exact share beside each if that is known.
std::string histogram(Cells headings, const Outcomes& outcomes);

constexpr std::int64_t most_json_rows = 100'000;
/// An object for each row, or null if there are too many.
nlohmann::ordered_json json_rows(const std::optional<DataTable>& table);

} // namespace pegs
