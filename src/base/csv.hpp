#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace pegs {

/// Figures for a spreadsheet or a script. The names of the columns are never translated.
struct DataTable {
    /// "2027-03-14 16:40", which a spreadsheet is meant to read as a time.
    struct Moment {
        std::string text;
    };
    using Cell = std::variant<std::monostate, std::int64_t, double, std::string, Moment>;

    std::vector<std::string> columns;
    std::vector<std::vector<Cell>> rows;
};

/// Text that a spreadsheet would take for a formula, a number or a date gets an apostrophe before it.
std::string csv_text(const DataTable& table);

} // namespace pegs
