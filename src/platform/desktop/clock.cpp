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
    // A file may name a time that no calendar reaches. Some systems' ends with the year 3000.
    constexpr Timestamp start_of_year_3000 = 32'503'680'000;
    const std::time_t seconds = std::clamp<Timestamp>(time, 0, start_of_year_3000);
    std::tm parts{};
    localtime_r(&seconds, &parts);
    return parts;
}

} // namespace pegs
