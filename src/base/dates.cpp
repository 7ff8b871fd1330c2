#include "base/dates.hpp"

#include "base/translate.hpp"

namespace pegs {
std::string date(Timestamp time) {
    const std::array months{tr("Jan"), tr("Feb"), tr("Mar"), tr("Apr"), tr("May"), tr("Jun"),
                            tr("Jul"), tr("Aug"), tr("Sep"), tr("Oct"), tr("Nov"), tr("Dec")};
    const std::tm parts = local_time(time);
    return tr("{0} {1} {2}", parts.tm_mday, months.at(parts.tm_mon), parts.tm_year + 1900);
}

std::string time_of_day(Timestamp time) {
    const std::tm parts = local_time(time);
    return fmt::format("{:02}:{:02}", parts.tm_hour, parts.tm_min);
}

} // namespace pegs
