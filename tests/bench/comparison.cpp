#include "comparison.hpp"

#include "results_table.hpp"

#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <optional>

namespace pegs::bench {
namespace {

/// The work is done in a process of its own, whose peak owes nothing to the peaks of earlier cases.
std::optional<double> peak_megabytes(const Work& work) {
    const pid_t child = fork();
    if (child == 0) {
        benchmark::DoNotOptimize(work());
        std::_Exit(0);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        return std::nullopt;
    }
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void measure(benchmark::State& state, const Comparison& comparison, bool ours) {
    const Work& work = ours ? comparison.ours : comparison.plain;
    if (comparison.prepare) {
        comparison.prepare();
    }
    if (const auto peak = ours && comparison.peak_memory ? peak_megabytes(work) : std::nullopt) {
        state.counters[megabytes_counter] = *peak;
    }
    state.counters[before_counter] = comparison.milliseconds_before;
    state.SetLabel(comparison.aim);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(work());
    }
}

} // namespace

bool compare(const Comparison& comparison) {
    const auto add = [&](const char* side, bool ours) {
        auto* row =
            benchmark::RegisterBenchmark((comparison.title + side).c_str(), measure, comparison, ours);
        row->UseRealTime()->Unit(benchmark::kMillisecond);
        if (comparison.once) {
            row->Iterations(1);
        }
    };
    add(ours_ending, true);
    if (comparison.plain) {
        add(plain_ending, false);
    }
    return true;
}

} // namespace pegs::bench
