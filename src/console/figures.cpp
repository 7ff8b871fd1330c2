#include "console/figures.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

#include <algorithm>
#include <cmath>

namespace pegs {
namespace {

constexpr int longest_bar = 32;
/// So many standard errors either side of a simulated figure hold the truth 19 times in 20.
constexpr double errors_in_margin = 1.96;
/// Less than this is the solvers' rounding.
constexpr double negligible_share = 1e-9;

std::vector<std::string> aligned_lines(const std::vector<Cells>& rows, std::size_t labels) {
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        std::size_t width = 0;
        for (const Cells& row : rows) {
            width = std::max(width, code_points(row[column]).size());
        }
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::string& cell = rows[row][column];
            const std::string gap(width - code_points(cell).size(), ' ');
            lines[row] += "  " + (column < labels ? cell + gap : gap + cell);
        }
    }
    return lines;
}

std::string bar_of(double value, double most) {
    std::string bar;
    for (long cell = most > 0 ? std::lround(value / most * longest_bar) : 0; cell > 0; --cell) {
        bar += "█";
    }
    return bar;
}

struct AsJson {
    nlohmann::ordered_json operator()(std::monostate /*empty*/) const { return {}; }
    nlohmann::ordered_json operator()(const DataTable::Moment& moment) const { return moment.text; }
    nlohmann::ordered_json operator()(const auto& value) const { return value; }
};

} // namespace

std::string json_line(const nlohmann::ordered_json& object) {
    return object.dump() + '\n';
}

std::string decimal_text(double number) {
    if (!std::isfinite(number)) {
        return tr("too many to count");
    }
    return number < 1e12 ? fmt::format("{:.2f}", number) : fmt::format("{:.2e}", number);
}

std::string chance_text(double chance) {
    const double from_an_end = std::min(chance, 1 - chance);
    const bool close = from_an_end > negligible_share && from_an_end < 0.001;
    const int places = close ? -static_cast<int>(std::floor(std::log10(from_an_end * 100))) + 1 : 2;
    return tr("{0}%", fmt::format("{:.{}f}", chance * 100, places));
}

double margin_of_share(double share, std::int64_t games) {
    // Two more wins and two more losses keep the margin honest for what seldom happens (Agresti and Coull).
    const double more = static_cast<double>(games) + 4;
    const double steadied = (share * static_cast<double>(games) + 2) / more;
    return games == 0 ? 0 : errors_in_margin * std::sqrt(steadied * (1 - steadied) / more);
}

std::vector<double> margins_of_shares(const std::vector<double>& shares, std::int64_t games) {
    return mapped(shares, [games](double share) { return margin_of_share(share, games); });
}

double margin_of_mean(const ByNumber& shares, std::int64_t games) {
    const double mean = weighted_sum(shares);
    double variance = 0;
    for (const auto& [number, share] : shares) {
        variance += std::pow(static_cast<double>(number) - mean, 2) * share;
    }
    return games < 2 ? 0 : errors_in_margin * std::sqrt(variance / static_cast<double>(games - 1));
}

std::string text_with_margin(double figure, double margin) {
    if (margin <= 0) {
        // Every game gave the same whole number.
        return fmt::format("{:.0f}", figure);
    }
    // A margin of 0.96 is written as 1, and so has the place of 1.
    const int place = static_cast<int>(std::floor(std::log10(margin / 0.95)));
    const double unit = std::pow(10, place);
    return fmt::format("{0:.{2}f} ± {1:.{2}f}", std::round(figure / unit) * unit,
                       std::round(margin / unit) * unit, std::max(0, -place));
}

std::string share_text(double share, std::int64_t games) {
    if (games == 0) {
        return chance_text(share);
    }
    std::string text = text_with_margin(share * 100, margin_of_share(share, games) * 100);
    return text.insert(text.find(' '), "%") + '%';
}

std::string margin_note(std::int64_t games) {
    return games == 0 ? "" : '\n' + tr("The true figure lies within its ± margin 19 times in 20.") + '\n';
}

std::string in_columns(const std::vector<Cells>& rows, std::size_t labels) {
    return with_bars(rows, std::vector<double>(rows.size()), labels);
}

std::string with_bars(const std::vector<Cells>& rows, const std::vector<double>& values, std::size_t labels) {
    const std::vector<std::string> lines = aligned_lines(rows, labels);
    const double most = values.empty() ? 0 : std::ranges::max(values);
    std::string text;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const std::string bar = row == 0 ? "" : bar_of(values[row - 1], most);
        text += lines[row] + (bar.empty() ? "" : "  " + bar) + '\n';
    }
    return text;
}

std::string by_seat(const std::string& heading, const std::vector<double>& chances, std::int64_t games) {
    std::vector<Cells> rows{{tr("Seat"), heading}};
    for (const double chance : chances) {
        rows.push_back({std::to_string(rows.size()), share_text(chance, games)});
    }
    return in_columns(rows);
}

std::string histogram(const Cells& headings, const Distribution& expected, std::int64_t games) {
    std::vector<Cells> rows{headings};
    std::vector<double> shares;
    for (const Bin& bin : expected.bins()) {
        shares.push_back(expected.in(bin));
        rows.push_back({bin.label, share_text(shares.back(), games)});
    }
    return with_bars(rows, shares);
}

std::string histogram(Cells headings, const Outcomes& outcomes) {
    headings.resize(outcomes.exact ? 3 : 2, tr("Exact"));
    std::vector<Cells> rows{headings};
    std::vector<double> shares;
    for (const Bin& bin : outcomes.expected.bins()) {
        shares.push_back(sum_in(outcomes.counts, bin) / static_cast<double>(outcomes.games));
        rows.push_back(
            {bin.label, share_text(shares.back(), outcomes.games), chance_text(outcomes.expected.in(bin))});
    }
    return with_bars(rows, shares);
}

nlohmann::ordered_json json_rows(const std::optional<DataTable>& table) {
    if (!table || std::ssize(table->rows) > most_json_rows) {
        return {};
    }
    auto rows = nlohmann::ordered_json::array();
    for (const std::vector<DataTable::Cell>& cells : table->rows) {
        nlohmann::ordered_json& row = rows.emplace_back();
        for (std::size_t column = 0; column < cells.size(); ++column) {
            row[table->columns[column]] = std::visit(AsJson(), cells[column]);
        }
    }
    return rows;
}

} // namespace pegs
