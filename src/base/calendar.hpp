#pragma once

#include "base/system.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace pegs {

/// A date, in no time zone.
using Day = std::chrono::sys_days;

/// By this computer's time zone.
Day day_of(Timestamp time);
inline Day today() {
    return day_of(calendar_time());
}
/// How many minutes this computer's time zone is now ahead of UTC.
int zone_now();

/// "2027-03-14", and back.
std::string to_text(Day day);
std::optional<Day> parse_day(std::string_view text);

/// For people: "5 Mar 2026", "March 2026" and "16:40".
std::string date(Day day);
std::string month_and_year(std::chrono::year_month month);
std::string time_of_day(Timestamp time);
inline std::string date(Timestamp time) {
    return date(day_of(time));
}

} // namespace pegs
