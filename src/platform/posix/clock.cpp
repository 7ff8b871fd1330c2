#include "base/system.hpp"

#include <algorithm>
#include <chrono>

namespace pegs {

Seconds steady_time() {
    return std::chrono::duration<Seconds>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Timestamp calendar_time() {
    return std::time(nullptr);
}

std::tm local_time(Timestamp time) {
    // A file may name a time that no calendar reaches.
    constexpr Timestamp start_of_year_9999 = 253'370'764'800;
    const std::time_t seconds = std::clamp<Timestamp>(time, 0, start_of_year_9999);
    std::tm parts{};
    localtime_r(&seconds, &parts);
    return parts;
}

} // namespace pegs
