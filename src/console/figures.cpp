#include "console/figures.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

#include <algorithm>
#include <cmath>

namespace pegs {
namespace {

constexpr int longest_bar = 32;
constexpr int most_ranges = 12;
/// A histogram's ranges reach this far, and leave the long tail to its last row.
constexpr double share_in_ranges = 0.99;
/// Ranges that would hold less than this between them, at the start, are one row.
constexpr double share_before_ranges = 0.001;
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

/// The least of 1, 2, 5, 10, 20 and so on that spans `last` numbers in few enough ranges.
std::int64_t range_width(std::int64_t last) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power * most_ranges >= last) {
                return digit * power;
            }
        }
    }
}

/// Shares by number, and the tail beyond them.
struct Spread {
    const std::map<std::int64_t, double>& shares;
    double late_chance = 0;

    std::int64_t last_listed() const { return shares.empty() ? 0 : shares.rbegin()->first; }

    double below(std::int64_t number) const {
        double sum = 0;
        std::for_each(shares.begin(), shares.lower_bound(number),
                      [&](const auto& entry) { sum += entry.second; });
        const auto late = static_cast<double>(number - 1 - last_listed());
        return late > 0 ? sum - (1 - sum) * std::expm1(late * std::log1p(-late_chance)) : sum;
    }

    /// The number by which this share is reached.
    std::int64_t reaching(double share) const {
        constexpr double furthest = 1e17;
        double sum = 0;
        for (const auto& [number, more] : shares) {
            sum += more;
            if (sum >= share) {
                return number;
            }
        }
        const double late =
            late_chance > 0 ? std::log((1 - share) / (1 - sum)) / std::log1p(-late_chance) : 0;
        return last_listed() + std::llround(std::min(std::ceil(late), furthest));
    }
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

double margin_of_mean(const std::map<std::int64_t, double>& shares, std::int64_t games) {
    double mean = 0;
    double variance = 0;
    for (const auto& [number, share] : shares) {
        mean += static_cast<double>(number) * share;
    }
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

std::string histogram(const Cells& headings, const std::map<std::int64_t, double>& shares, std::int64_t games,
                      Ranges ranges, double late_chance) {
    std::vector<Cells> rows{headings};
    std::vector<double> values;
    double left = 1;
    const auto add = [&](const std::string& label, double share) {
        rows.push_back({label, share_text(std::max(share, 0.0), games)});
        values.push_back(share);
        left -= share;
    };
    const Spread spread{shares, late_chance};
    const std::int64_t last = spread.reaching(share_in_ranges);
    const std::int64_t first =
        ranges == Ranges::even && !shares.contains(0) ? spread.reaching(share_before_ranges) : 1;
    const std::int64_t width = range_width(last - first + 1);
    std::int64_t low = shares.contains(0) ? 0 : (first - 1) / width * width + 1;
    if (const double early = spread.below(low); early > negligible_share) {
        add(tr("{0} or fewer", low - 1), early);
    }
    while (low <= last) {
        const std::int64_t step = ranges == Ranges::even ? width : low * 9;
        const std::int64_t next = low == 0 ? 1 : low + step;
        const double share = spread.below(next) - spread.below(low);
        add(next == low + 1 ? std::to_string(low) : tr("{0}-{1}", low, next - 1), share);
        low = next;
    }
    if (left > negligible_share) {
        add(tr("{0} or more", low), left);
    }
    return with_bars(rows, values);
}

} // namespace pegs
