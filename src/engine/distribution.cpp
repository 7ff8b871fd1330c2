#include "engine/distribution.hpp"

#include "base/translate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pegs {
namespace {

constexpr int most_bins = 12;
/// The bins reach this far, and leave the long tail to the last.
constexpr double share_in_bins = 0.99;
/// Those that would hold less than this between them, at the start, are one.
constexpr double share_before_bins = 0.001;
/// Less than this is the solvers' rounding.
constexpr double rounding_share = 1e-9;
constexpr double millionth = 1e-6;

/// The least of 1, 2, 5, 10, 20 and so on that spans so many numbers in few enough bins.
std::int64_t bin_width(std::int64_t numbers) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power * most_bins >= numbers) {
                return digit * power;
            }
        }
    }
}

DataTable::Cell count_cell(double count) {
    constexpr double most_counted = 9e15;
    return count < most_counted ? DataTable::Cell(static_cast<std::int64_t>(count)) : count;
}

} // namespace

double sum_in(const ByNumber& figures, const Bin& bin) {
    double sum = 0;
    std::for_each(figures.lower_bound(bin.low), figures.upper_bound(bin.high),
                  [&](const auto& entry) { sum += entry.second; });
    return sum;
}

double weighted_sum(const ByNumber& figures) {
    double sum = 0;
    for (const auto& [number, figure] : figures) {
        sum += static_cast<double>(number) * figure;
    }
    return sum;
}

Distribution::Distribution(ByNumber shares, double late_chance, Ranges ranges)
    : shares_(std::move(shares)), late_chance_(late_chance),
      late_(late_chance > 0 ? std::max(0.0, 1 - sum_in(shares_, {0, Bin::endless})) : 0), ranges_(ranges) {}

double Distribution::late_from(std::int64_t number) const {
    const auto passed = static_cast<double>(number - 1 - last_listed());
    return passed > 0 ? late_ * std::exp(passed * std::log1p(-late_chance_)) : late_;
}

double Distribution::in(const Bin& bin) const {
    return sum_in(shares_, bin) +
           (late_from(bin.low) - (bin.high == Bin::endless ? 0 : late_from(bin.high + 1)));
}

std::int64_t Distribution::reaching(double share) const {
    constexpr double furthest = 1e17;
    double sum = 0;
    for (const auto& [number, more] : shares_) {
        sum += more;
        if (sum >= share) {
            return number;
        }
    }
    const double late = late_ > 0 ? std::log((1 - share) / late_) / std::log1p(-late_chance_) : 0;
    return last_listed() + std::llround(std::min(std::ceil(late), furthest));
}

std::vector<Bin> Distribution::bins() const {
    const std::int64_t last = reaching(share_in_bins);
    const std::int64_t first =
        ranges_ == Ranges::even && !shares_.contains(0) ? reaching(share_before_bins) : 1;
    const std::int64_t width = bin_width(last - first + 1);
    std::int64_t low = shares_.contains(0) ? 0 : (first - 1) / width * width + 1;
    std::vector<Bin> all;
    if (in({0, std::max<std::int64_t>(low - 1, 0)}) > rounding_share && low > 1) {
        all.push_back({0, low - 1, low == 2 ? "1" : tr("{0} or fewer", low - 1)});
    }
    while (low <= last) {
        const std::int64_t step = ranges_ == Ranges::even ? width : low * 9;
        const std::int64_t next = low == 0 ? 1 : low + step;
        all.push_back({low, next - 1, next == low + 1 ? std::to_string(low) : tr("{0}-{1}", low, next - 1)});
        low = next;
    }
    if (in({low, Bin::endless}) > rounding_share || all.empty()) {
        all.push_back({low, Bin::endless, tr("{0} or more", low)});
    }
    return all;
}

std::optional<ByNumber> Distribution::listed(std::int64_t most) const {
    if (late_ >= millionth && reaching(1 - millionth) > most) {
        return std::nullopt;
    }
    ByNumber all;
    double left = in({0, Bin::endless});
    for (auto entry = shares_.begin(); entry != shares_.end() && left >= millionth; ++entry) {
        left -= all.insert(all.end(), *entry)->second;
    }
    for (std::int64_t number = last_listed() + 1; late_from(number) >= millionth; ++number) {
        all.emplace_hint(all.end(), number, late_from(number) * late_chance_);
    }
    return std::ssize(all) > most ? std::nullopt : std::optional(std::move(all));
}

std::optional<DataTable> exact_table(const ColumnNames& names, const Distribution& expected,
                                     std::int64_t most) {
    const std::optional<ByNumber> listed = expected.listed(most);
    if (!listed) {
        return std::nullopt;
    }
    DataTable table{{names.front(), names.back()}};
    for (const auto& [number, figure] : *listed) {
        table.rows.push_back({number, figure});
    }
    return table;
}

DataTable trial_table(const ColumnNames& names, ByNumber counts, std::int64_t trials,
                      const Distribution* exact, std::int64_t most) {
    // Every run then has the same rows, but for its rarest results, and so runs can be added up.
    for (const auto& entry : exact != nullptr ? exact->listed(most).value_or(ByNumber()) : ByNumber()) {
        counts.try_emplace(entry.first, 0);
    }
    DataTable table{{names.begin(), names.end() - 1}};
    for (const auto& [number, count] : counts) {
        table.rows.push_back(
            {number, count_cell(count), count / static_cast<double>(trials),
             exact != nullptr ? DataTable::Cell(exact->in({number, number})) : DataTable::Cell()});
    }
    return table;
}

} // namespace pegs
