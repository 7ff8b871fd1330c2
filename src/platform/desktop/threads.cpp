#include "base/system.hpp"

#include <algorithm>
#include <thread>

namespace pegs {

int core_count() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::future<void> start_thread(std::function<void()> work) {
    try {
        return std::async(std::launch::async, std::move(work));
    } catch (const std::system_error&) {
        return {};
    }
}

} // namespace pegs
