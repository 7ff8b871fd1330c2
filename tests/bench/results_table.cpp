#include "results_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pegs::bench {
namespace {

std::string time_text(double milliseconds) {
    if (milliseconds == 0) {
        return "";
    }
    return milliseconds < 999.5 ? fmt::format("{:.3g} ms", milliseconds)
                                : fmt::format("{:.3g} s", milliseconds / 1000);
}

} // namespace

void ResultsTable::ReportRuns(const std::vector<Run>& runs) {
    for (const Run& run : runs) {
        if (run.run_type != Run::RT_Iteration) {
            continue;
        }
        const std::string& name = run.run_name.function_name;
        const std::string title = name.substr(0, name.rfind('/'));
        const auto found = std::ranges::find(rows_, title, &Row::title);
        Row& row = found != rows_.end() ? *found : rows_.emplace_back(Row{title, run.report_label});
        // Of several repetitions, the quickest is the one least disturbed.
        double& time = name.ends_with(ours_ending) ? row.ours : row.plain;
        time = time == 0 ? run.GetAdjustedRealTime() : std::min(time, run.GetAdjustedRealTime());
        if (const auto peak = run.counters.find(megabytes_counter); peak != run.counters.end()) {
            row.megabytes = peak->second;
        }
        row.before = run.counters.at(before_counter);
        fmt::print(stderr, "Timed {}\n", name);
    }
}

void ResultsTable::Finalize() {
    std::size_t width = 0;
    for (const Row& row : rows_) {
        width = std::max(width, row.title.size());
    }
    const auto line = [width](const auto&... cells) {
        fmt::print("| {1:<{0}} | {2:>16} | {3:>10} | {4:>8} | {5:>8} | {6} |\n", width, cells...);
    };
    line("Work", "Ours", "Plain", "Ratio", "Before", "Aim");
    line("---", "---:", "---:", "---:", "---:", "---");
    for (const Row& row : rows_) {
        const std::string memory = row.megabytes > 0 ? fmt::format(", {:.0f} MB", row.megabytes) : "";
        const std::string ratio =
            row.ours > 0 && row.plain > 0 ? fmt::format("{:.1f}x", row.plain / row.ours) : "";
        line(row.title, time_text(row.ours) + memory, time_text(row.plain), ratio, time_text(row.before),
             row.aim);
    }
    fmt::print(
        "\nBefore is not timed here: it is the untuned code's time on the machine of docs/speed.md.\n");
}

} // namespace pegs::bench
