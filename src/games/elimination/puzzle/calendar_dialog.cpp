#include "games/elimination/puzzle/scene.hpp"

namespace pegs::elimination {
namespace {

using std::chrono::days;
using std::chrono::months;
using std::chrono::year_month;

constexpr int week = 7;

year_month month_of(Day day) {
    const std::chrono::year_month_day parts(day);
    return parts.year() / parts.month();
}

/// A pip for each level: full once it is solved, and gold while it is half done.
void put_pips(ui::Page& page, Rect box, const std::vector<const Attempt*>& attempts) {
    const double size = std::min(box.w / 4.6, box.h * 0.7);
    const Rect row = box.centred(3.9 * size, size);
    for (int level = 0; level < count_of(attempts); ++level) {
        const Attempt* attempt = nth(attempts, level);
        const Colour begun = attempt != nullptr && attempt->solved ? theme::green : theme::gold;
        ui::disc(page, row.column(level, count_of(attempts)).centre(), size,
                 attempt != nullptr ? begun : theme::paper,
                 attempt != nullptr ? darker(begun, 0.3) : theme::paper_edge, 1);
    }
}

class CalendarDialog final : public Dialog {
public:
    CalendarDialog(ui::Stage& stage, const Diary& diary, Day shown, std::function<void(Day)> pick)
        : Dialog(stage, "calendar"), diary_(diary), shown_(shown), month_(month_of(shown)),
          pick_(std::move(pick)) {}

    void compose(ui::Page& page) override {
        const Day first = month_ / 1;
        const Day start = first - (std::chrono::weekday(first) - std::chrono::Monday);
        const int weeks = static_cast<int>((Day(month_ / std::chrono::last) - start).count()) / week + 1;
        // TRANSLATORS: The days of the week from Monday, in two letters each.
        const std::string names = tr("Mo Tu We Th Fr Sa Su");
        ui::Blocks lines{ui::panes(mapped(split(names, " "), [](std::string_view name) {
                             return ui::line(std::string(name), ui::centred(theme::bold(14), theme::soft_ink))
                                 .sized({})
                                 .grown();
                         })).read_as("")};
        for (int line = 0; line < weeks; ++line) {
            lines.push_back(ui::panes(tabulated(week, [&](int place) {
                return day_button(start + days(line * week + place)).sized({}).grown();
            })));
        }
        const auto turn = [this](int by, bool allowed) {
            return allowed ? std::function<void()>([this, by] { month_ += months(by); }) : nullptr;
        };
        const ui::Block head = ui::pager(
            "month", ui::heading(month_and_year(month_), ui::centred(theme::display(26))),
            {tr("Earlier"), turn(-1, first > Day())}, {tr("Later"), turn(1, month_ < month_of(today()))});
        const Streaks streaks = streaks_in(diary_, today(), zone_now());
        const ui::Block counts =
            ui::column({ui::text(streak_in_words(streaks.current), {theme::display(20), theme::teal}),
                        ui::text(tr("best: {0}", streaks.longest), ui::small_print)});
        // A month with fewer weeks leaves the buttons where they are.
        const ui::Block all = ui::column(lines).tall({0, 6 * 60.0 + 20});
        ui::put_dialog(page, {560}, head, all, ui::flow({counts.grown(), back_button()}, 12));
    }

private:
    ui::Block day_button(Day day) {
        if (month_of(day) != month_) {
            return ui::spring();
        }
        const auto attempts = mapped(levels, [&](Level level) {
            const auto found = diary_.find({day, level});
            return found != diary_.end() ? &found->second : nullptr;
        });
        const auto solved =
            std::ranges::count_if(attempts, [](const Attempt* one) { return one != nullptr && one->solved; });
        const bool due = day <= today() || std::ranges::count(attempts, nullptr) < count_of(levels);
        const auto pick = [this, day] {
            close();
            pick_(day);
        };
        const auto paint = [=](ui::Page& page, Rect box, ui::Look look, const ui::Block& /*content*/) {
            Rect cell = box.inset(2);
            if (look.focused) {
                ui::focus_ring(page, cell.inset(3), 7);
            }
            if (due) {
                const Colour ground = solved > 0 ? lighter(theme::green, 0.8) : theme::sand;
                ui::framed(page, cell, 9, look.hovered ? lighter(theme::gold, 0.5) : ground,
                           day == today() ? theme::red : transparent, 2.5);
                put_pips(page, Rect(cell).cut_bottom(0.42 * cell.h), attempts);
            }
            page.read_as("", [&] {
                ui::inscribe(page, std::to_string(unsigned{std::chrono::year_month_day(day).day()}),
                             cell.cut_top(0.68 * cell.h),
                             ui::centred(theme::bold(std::min(0.38 * box.h, 0.5 * box.w)),
                                         due ? theme::ink : theme::soft_ink));
            });
        };
        const ui::Control control{"day-" + to_text(day), date(day), pick, due, day == shown_};
        return ui::pressable(ui::described(control, tr("Solved: {0} of {1}", solved, levels.size())),
                             ui::painted({}, {theme::finger, 60}, {}), paint);
    }

    const Diary& diary_;
    Day shown_;
    year_month month_;
    std::function<void(Day)> pick_;
};

} // namespace

void open_calendar(ui::Stage& stage, const Diary& diary, Day shown, std::function<void(Day)> pick) {
    open_dialog<CalendarDialog>(stage, diary, shown, std::move(pick));
}

} // namespace pegs::elimination
