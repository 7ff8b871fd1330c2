#include "results_table.hpp"

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    pegs::bench::ResultsTable table;
    return benchmark::RunSpecifiedBenchmarks(&table) > 0 ? 0 : 1;
}
