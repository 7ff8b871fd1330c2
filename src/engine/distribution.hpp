#pragma once

#include "base/csv.hpp"

#include <array>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pegs {

/// A figure for each whole number that has one: its chance, or how often it came up.
using ByNumber = std::map<std::int64_t, double>;

/// Numbers that share a bar, both ends included.
struct Bin {
    static constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

    std::int64_t low = 0;
    std::int64_t high = 0;
    std::string label;
};

double sum_in(const ByNumber& figures, const Bin& bin);
double weighted_sum(const ByNumber& figures);

/// Whether bins are all as wide, or each ten times the last.
enum class Ranges { even, tenfold };

/// What one trial is expected to give each number.
class Distribution {
public:
    Distribution() = default;
    /// What the shares leave of 1 lies beyond them, where each number takes `late_chance` of what is left.
    explicit Distribution(ByNumber shares, double late_chance = 0, Ranges ranges = Ranges::even);

    const ByNumber& shares() const { return shares_; }
    double in(const Bin& bin) const;
    /// The number by which this share is reached.
    std::int64_t reaching(double share) const;
    /// A dozen or so that cover every number, with the thin ends in one each. 0 has its own, if it has a
    /// share.
    std::vector<Bin> bins() const;
    /// Each number until less than a millionth is left, unless that is more than `most` of them.
    std::optional<ByNumber> listed(std::int64_t most) const;

private:
    std::int64_t last_listed() const { return shares_.empty() ? 0 : shares_.rbegin()->first; }
    double late_from(std::int64_t number) const;

    ByNumber shares_;
    double late_chance_ = 0;
    double late_ = 0;
    Ranges ranges_ = Ranges::even;
};

/// What a table calls the number, its count, its count for each trial, its exact figure beside those, and
/// that figure on its own.
using ColumnNames = std::array<const char*, 5>;

constexpr ColumnNames chance_columns(const char* number, const char* trials = "games") {
    return {number, trials, "share", "exact_chance", "chance"};
}

/// Enough for any game that can be played.
constexpr std::int64_t most_table_rows = 2'000'000;

/// Nothing if it would have more than `most` rows.
std::optional<DataTable> exact_table(const ColumnNames& names, const Distribution& expected,
                                     std::int64_t most = most_table_rows);
/// `exact` is null if it is not known.
DataTable trial_table(const ColumnNames& names, ByNumber counts, std::int64_t trials,
                      const Distribution* exact, std::int64_t most = most_table_rows);

} // namespace pegs
