#include "shell/history/dice_chart.hpp"

#include "base/translate.hpp"
#include "table/artwork.hpp"
#include "ui/text.hpp"

namespace pegs {
namespace {

constexpr ui::Font bar_count_font = ui::theme::bold(14);
constexpr double bar_count_height = 22;
constexpr double bar_die_pitch = 42;

void put_seen_bar(ui::Page& page, Rect box, Colour colour) {
    page.draw(ui::Panel{box, std::min({5.0, box.w / 4, box.h / 2}), lighter(colour, 0.22), colour});
}

/// Its pale rim keeps it clear on a bar.
void put_expected_line(ui::Page& page, Point centre, double width) {
    page.draw(ui::Panel{Rect::around(centre, width, 6), 3, ui::theme::paper});
    page.draw(ui::Panel{Rect::around(centre, width, 3), 1.5, ui::theme::ink});
}

void put_bar_names(ui::Page& page, Rect strip, const Fairness& counts, bool as_faces) {
    const int bars = static_cast<int>(counts.seen.size());
    const double pitch = strip.w / bars;
    const int every = pitch >= 19 ? 1 : 5;
    for (int bar = 0; bar < bars; ++bar) {
        const int value = counts.lowest + bar;
        const Rect cell = strip.column(bar, bars);
        if (as_faces && pitch >= bar_die_pitch) {
            put_die(page, value, bars, 0, cell.centre(), 0.4);
        } else if (value % every == 0) {
            ui::label(page, std::to_string(value), cell.centred(30, cell.h),
                      {ui::theme::bold(pitch >= 28 ? 17 : 14), ui::theme::ink, ui::Align::centre});
        }
    }
}

} // namespace

void put_dice_chart(ui::Page& page, Rect room, const Fairness& counts, Colour colour, bool as_faces) {
    put_bar_names(page, room.cut_bottom(42, 4), counts, as_faces);
    room.cut_top(bar_count_height);
    if (counts.throws == 0) {
        ui::label(page, tr("No rolls yet"), room,
                  {ui::theme::display(21), ui::theme::soft_ink, ui::Align::centre});
        return;
    }
    const int bars = static_cast<int>(counts.seen.size());
    const long most = std::ranges::max(counts.seen);
    const double unit =
        room.h / std::max({1.0, static_cast<double>(most), std::ranges::max(counts.expected)});
    const bool counts_fit = page.width(std::to_string(most), bar_count_font) + 3 <= room.w / bars;
    for (int bar = 0; bar < bars; ++bar) {
        const Rect cell = room.column(bar, bars);
        const double seen = unit * static_cast<double>(counts.seen[bar]);
        const double expected = unit * counts.expected[bar];
        const double width = std::min(cell.w * 0.68, 64.0);
        if (seen > 0) {
            put_seen_bar(page, {cell.centre().x - width / 2, cell.bottom() - seen, width, seen}, colour);
        }
        put_expected_line(page, {cell.centre().x, cell.bottom() - expected}, width * 1.3);
        if (counts_fit) {
            const double top = cell.bottom() - std::max(seen, expected) - bar_count_height - 2;
            ui::label(page, std::to_string(counts.seen[bar]), {cell.x, top, cell.w, bar_count_height},
                      {bar_count_font, ui::theme::soft_ink, ui::Align::centre});
        }
    }
    page.draw(ui::Panel{{room.x, room.bottom() - 1, room.w, 3}, 1.5, ui::theme::paper_edge});
}

void put_dice_legend(ui::Page& page, Rect strip, Colour colour) {
    const ui::TextStyle style{ui::theme::body(15), ui::theme::soft_ink};
    put_seen_bar(page, strip.cut_left(14, 7).centred(14, 18), colour);
    strip.cut_left(ui::label(page, tr("Seen"), strip, style).w, 20);
    put_expected_line(page, strip.cut_left(22, 7).centre(), 22);
    ui::label(page, tr("Expected of fair dice"), strip, style);
}

} // namespace pegs
