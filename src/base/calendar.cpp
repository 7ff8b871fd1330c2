#include "base/calendar.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

#include <array>

namespace pegs {
namespace {

using std::chrono::year_month_day;

year_month_day date_from(int year, int month, int day) {
    return std::chrono::year(year) / month / day;
}

} // namespace

Day day_of(Timestamp time) {
    const std::tm parts = local_time(time);
    return date_from(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
}

int zone_now() {
    const Timestamp now = std::max<Timestamp>(0, calendar_time());
    const std::tm parts = local_time(now);
    const Timestamp days = day_of(now).time_since_epoch().count();
    return static_cast<int>((days * 24 + parts.tm_hour) * 60 + parts.tm_min - now / 60);
}

std::string to_text(Day day) {
    const year_month_day parts(day);
    return fmt::format("{:04}-{:02}-{:02}", int{parts.year()}, unsigned{parts.month()},
                       unsigned{parts.day()});
}

std::optional<Day> parse_day(std::string_view text) {
    const std::vector<std::string_view> pieces = split(text, "-");
    if (pieces.size() != 3 || pieces[0].size() != 4 || pieces[1].size() > 2 || pieces[2].size() > 2) {
        return std::nullopt;
    }
    const auto number = [&](std::size_t place) { return parse_whole<int>(pieces[place]).value_or(0); };
    const year_month_day parts = date_from(number(0), number(1), number(2));
    return number(0) > 0 && parts.ok() ? std::optional<Day>(parts) : std::nullopt;
}

std::string date(Day day) {
    constexpr std::array months{tr_later("Jan"), tr_later("Feb"), tr_later("Mar"), tr_later("Apr"),
                                tr_later("May"), tr_later("Jun"), tr_later("Jul"), tr_later("Aug"),
                                tr_later("Sep"), tr_later("Oct"), tr_later("Nov"), tr_later("Dec")};
    const year_month_day parts(day);
    return tr("{0} {1} {2}", unsigned{parts.day()}, tr(months.at(unsigned{parts.month()} - 1)),
              int{parts.year()});
}

std::string month_and_year(std::chrono::year_month month) {
    constexpr std::array months{tr_later("January {0}"), tr_later("February {0}"), tr_later("March {0}"),
                                tr_later("April {0}"),   tr_later("May {0}"),      tr_later("June {0}"),
                                tr_later("July {0}"),    tr_later("August {0}"),   tr_later("September {0}"),
                                tr_later("October {0}"), tr_later("November {0}"), tr_later("December {0}")};
    return tr(months.at(unsigned{month.month()} - 1), int{month.year()});
}

std::string time_of_day(Timestamp time) {
    const std::tm parts = local_time(time);
    return fmt::format("{:02}:{:02}", parts.tm_hour, parts.tm_min);
}

} // namespace pegs
