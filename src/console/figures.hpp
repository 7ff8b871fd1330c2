#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <map>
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
double margin_of_mean(const std::map<std::int64_t, double>& shares, std::int64_t games);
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

/// Whether a histogram's ranges are all as wide, or each ten times the last.
enum class Ranges { even, tenfold };

/// A dozen or so ranges that cover all but the tails, after 0 if it has a share. What the shares leave of 1
/// lies beyond them, where each number takes `late_chance` of what is left, if that is known.
std::string histogram(const Cells& headings, const std::map<std::int64_t, double>& shares, std::int64_t games,
                      Ranges ranges = Ranges::even, double late_chance = 0);

} // namespace pegs
