#include "measures.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <string_view>

namespace {

using namespace pegs::footprint;

struct FootprintRow {
    const char* title;
    const char* unit;
    double highest_ratio;
    Figures (*measure)(XServer&);
};

constexpr std::array footprint_rows{
    FootprintRow{"Start to the finished menu", "ms", 1, start_up},
    FootprintRow{"Resident memory in a game at 1280x720", "MB", 1, memory_in_a_game},
    FootprintRow{"CPU while waiting for a player", "%", 1, cpu_while_waiting},
    FootprintRow{"A frame at 1920x1080, 99th percentile", "ms", 1, frame_in_animation},
    FootprintRow{"Menu to a drawn board", "ms", 1, menu_to_board},
    FootprintRow{"Memory after 1,000 games and 100 resizes", "MB", 1, memory_after_long_use},
    FootprintRow{"An edit of 400 squares at 1920x1080", "ms", 1, workshop_edit}};

void print_footprint(std::string_view filter) {
    const auto line = [](const auto&... cells) {
        fmt::print("| {:<40} | {:>8} | {:<22} | {:>5} | {:>7} | {} |\n", cells...);
        std::fflush(stdout);
    };
    XServer server;
    line("Footprint", "Ours", "Beside", "Ratio", "At most", "Note");
    line("---", "---:", "---", "---:", "---:", "---");
    for (const auto& [title, unit, highest_ratio, measure] : footprint_rows) {
        if (std::string_view(title).find(filter) != std::string_view::npos) {
            const Figures figures = measure(server);
            line(title, fmt::format("{:.3g} {}", figures.ours, unit),
                 fmt::format("{:.3g} {}, {}", figures.other, unit, figures.other_name),
                 fmt::format("{:.2f}", figures.ours / figures.other), highest_ratio, figures.note);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        print_footprint(argc > 1 ? argv[1] : "");
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "pegs_footprint: %s\n", error.what());
        return EXIT_FAILURE;
    }
}
