#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

namespace pegs::bench {

// A comparison is two benchmarks, named by its title and these endings, and labelled with its aim.
constexpr const char* ours_ending = "/ours";
constexpr const char* plain_ending = "/plain";
constexpr const char* megabytes_counter = "megabytes";
constexpr const char* before_counter = "before";

/// Pairs up the timings, and prints them as one Markdown table.
class ResultsTable : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override;
    void Finalize() override;

private:
    struct Row {
        std::string title;
        std::string aim;
        double ours = 0; ///< In milliseconds, or 0 if it was not timed.
        double plain = 0;
        double before = 0;
        double megabytes = 0;
    };

    std::vector<Row> rows_;
};

} // namespace pegs::bench
