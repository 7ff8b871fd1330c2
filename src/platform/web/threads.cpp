#include "base/system.hpp"

// A page's threads need headers that a static host cannot send, so the loop gives its workers slices of time.
namespace pegs {

int core_count() {
    return 1;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): other platforms keep it.
std::future<void> start_thread(std::function<void()> /*work*/) {
    return {};
}

} // namespace pegs
