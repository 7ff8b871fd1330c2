#include "shell/history/pages.hpp"

#include "base/translate.hpp"
#include "engine/words/words.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"
#include "ui/text.hpp"

namespace pegs {
namespace {

constexpr ui::Font bar_count_font = theme::bold(14);
constexpr double bar_count_height = 22;
constexpr double bar_die_pitch = 42;

void put_seen_bar(ui::Page& page, Rect box, Colour colour) {
    page.draw(ui::Panel{box, std::min({5.0, box.w / 4, box.h / 2}), lighter(colour, 0.22), colour});
}

/// Its pale rim keeps it clear on a bar.
void put_expected_line(ui::Page& page, Point centre, double width) {
    page.draw(ui::Panel{Rect::around(centre, width, 6), 3, theme::paper});
    page.draw(ui::Panel{Rect::around(centre, width, 3), 1.5, theme::ink});
}

void put_bar_names(ui::Page& page, Rect strip, const Fairness& counts, bool as_faces) {
    const int bars = count_of(counts.seen);
    const double pitch = strip.w / bars;
    const int every = pitch >= 19 ? 1 : 5;
    for (int bar = 0; bar < bars; ++bar) {
        const int value = counts.lowest + bar;
        const Rect cell = strip.column(bar, bars);
        if (as_faces && pitch >= bar_die_pitch) {
            put_die(page, value, bars, 0, cell.centre(), 0.4);
        } else if (value % every == 0) {
            ui::label(page, std::to_string(value), cell.centred(30, cell.h),
                      ui::centred(theme::bold(pitch >= 28 ? 17 : 14)));
        }
    }
}

/// A bar for each count seen, crossed by a line at the count expected. With `as_faces`, dice stand under
/// the bars where there is room for them.
void put_dice_chart(ui::Page& page, Rect room, const Fairness& counts, Colour colour, bool as_faces) {
    page.read_as("", [&] { put_bar_names(page, room.cut_bottom(42, 4), counts, as_faces); });
    room.cut_top(bar_count_height);
    if (counts.throws == 0) {
        ui::label(page, tr("No rolls yet"), room, ui::centred(theme::display(21), theme::soft_ink));
        return;
    }
    const int bars = count_of(counts.seen);
    const long most = std::ranges::max(counts.seen);
    const double unit =
        room.h / std::max({1.0, static_cast<double>(most), std::ranges::max(counts.expected)});
    const bool counts_fit = page.width(std::to_string(most), bar_count_font) + 3 <= room.w / bars;
    for (int bar = 0; bar < bars; ++bar) {
        const Rect cell = room.column(bar, bars);
        const double seen = unit * static_cast<double>(nth(counts.seen, bar));
        const double expected = unit * nth(counts.expected, bar);
        const double width = std::min(cell.w * 0.68, 64.0);
        if (seen > 0) {
            put_seen_bar(page, {cell.centre().x - width / 2, cell.bottom() - seen, width, seen}, colour);
        }
        put_expected_line(page, {cell.centre().x, cell.bottom() - expected}, width * 1.3);
        const std::string count = std::to_string(nth(counts.seen, bar));
        page.read_as(tr("{0}: {1}", counts.lowest + bar, count), [&] {
            const double top = cell.bottom() - std::max(seen, expected) - bar_count_height - 2;
            if (counts_fit) {
                ui::label(page, count, {cell.x, top, cell.w, bar_count_height},
                          ui::centred(bar_count_font, theme::soft_ink));
            }
        });
    }
    page.draw(ui::Panel{{room.x, room.bottom() - 1, room.w, 3}, 1.5, theme::paper_edge});
}

void put_dice_legend(ui::Page& page, Rect strip, Colour colour) {
    const ui::TextStyle style{theme::body(15), theme::soft_ink};
    put_seen_bar(page, strip.cut_left(14, 7).centred(14, 18), colour);
    strip.cut_left(ui::label(page, tr("Seen"), strip, style).w, 20);
    put_expected_line(page, strip.cut_left(22, 7).centre(), 22);
    ui::label(page, tr("Expected of fair dice"), strip, style);
}

/// A verdict as it is shown.
struct DiceFinding {
    std::string icon;
    Colour colour;
    std::string title;
    std::string reason;
};

/// Whose throws a chart shows.
struct Throwers {
    std::string title;
    std::string icon;
    Colour colour;
};

std::string how_rare(double chance) {
    if (chance < 1e-6) {
        return tr("Fair dice stray this far less than once in a million checks.");
    }
    const double step = std::pow(10, std::floor(std::log10(1 / chance)) - 1);
    return tr("Fair dice stray this far in about 1 check in {0}.",
              std::llround(std::round(1 / chance / step) * step));
}

DiceFinding dice_finding(const Fairness& counts) {
    switch (counts.verdict) {
    case Verdict::too_few:
        return {"help", theme::soft_ink, tr("Too few rolls to say"),
                tr("A verdict needs {0}. So far: {1}.", counts.throws_needed, counts.throws)};
    case Verdict::fair:
        return {"check", theme::green, tr("These dice look fair"),
                tr("Fair dice stray at least this far in {0} of checks.", words::percent(counts.chance))};
    default:
        return {"warning", theme::red, tr("These rolls are unusual"), how_rare(counts.chance)};
    }
}

void put_dice_finding(ui::Page& page, Rect box, const DiceFinding& finding) {
    ui::framed(page, box, 12, theme::paper, finding.colour, 1.5);
    Rect room = box.inset(12, 6);
    const Rect disc = room.cut_left(40, 12).centred(40, 40);
    page.draw(ui::Panel{disc, disc.w / 2, finding.colour});
    ui::icon(page, finding.icon, disc.centre(), 24, white);
    ui::label(page, finding.title, room.cut_top(32).moved(0, 3), {theme::display(21)});
    ui::paragraph(page, finding.reason, room, ui::small_print);
}

void put_throwers(ui::Page& page, Rect box, const Throwers& who, const SideThrows& side, bool totals) {
    const Fairness& counts = totals ? side.totals : side.faces;
    Rect room = ui::well(page, box, 16).inset(14, 12);
    Rect top = room.cut_top(32);
    ui::icon(page, who.icon, top.cut_left(28, 10).centre(), 28, who.colour);
    top.cut_left(ui::label(page, who.title, top, {theme::display(23)}).w, 10);
    ui::label(page,
              totals ? tr_n("{0} roll", "{0} rolls", counts.throws)
                     : tr_n("{0} die rolled", "{0} dice rolled", counts.throws),
              top, ui::flush_right(theme::bold(), theme::soft_ink));
    put_dice_legend(page, room.cut_top(26, 4), who.colour);
    put_dice_finding(page, room.cut_bottom(80, 8), dice_finding(counts));
    put_dice_chart(page, room, counts, who.colour, !totals);
}

void put_no_dice(ui::Page& page, Rect room) {
    room = room.centred(std::min(room.w, 560.0), 250);
    const Point middle = room.cut_top(120, 10).centre();
    put_die(page, 5, 6, -9, middle - Point{52, 0}, 0.95);
    put_die(page, 2, 6, 7, middle + Point{52, 0}, 0.95);
    ui::label(page, tr("Are the dice fair?"), room.cut_top(44, 4), ui::centred(theme::display(28)));
    ui::paragraph(page, tr("Play a game, and its rolls are counted here beside what fair dice would give."),
                  room, ui::centred(theme::body(18), theme::soft_ink), ui::Hang::top);
}

} // namespace

void DicePage::put(ui::Page& page, Rect room, const std::vector<store::Summary>& games) {
    if (counted_ != games.size()) {
        counted_ = games.size();
        tallies_ = tally_dice(games, under_way_);
        kind_ = 0;
    }
    ui::paragraph(page,
                  tr("Practice games and games with your own or scripted dice are left out. A seed played "
                     "twice counts once."),
                  room.cut_bottom(24, 8), ui::centred(theme::body(15), theme::soft_ink));
    if (tallies_.empty()) {
        put_no_dice(page, room);
        return;
    }
    put_choices(page, room.cut_top(theme::finger, 12));
    const DiceTally& tally = nth(tallies_, kind_);
    const bool totals = totals_ && tally.dice.count > 1;
    put_throwers(page, room.column(0, 2, 14), {tr("People"), "people", theme::teal}, tally.people, totals);
    put_throwers(page, room.column(1, 2, 14), {tr("Computers"), "robot", {0xB0661A}}, tally.computers,
                 totals);
}

void DicePage::put_choices(ui::Page& page, Rect strip) {
    const DiceTally& tally = nth(tallies_, kind_);
    const int kinds = count_of(tallies_);
    Rect kind = strip.column(0, 2, 14);
    if (kinds > 1) {
        const auto turn = [this, kinds](int by) {
            return [this, kinds, by] { kind_ = (kind_ + kinds + by) % kinds; };
        };
        ui::pager(page, "dice-kind", kind, "", {tr("Previous dice"), turn(-1)}, {tr("Next dice"), turn(1)});
        kind = kind.inset(theme::finger + 8, 0);
    }
    const ui::Align align = kinds > 1 ? ui::Align::centre : ui::Align::left;
    ui::label(page,
              tr_n("{0} die with {1} sides", "{0} dice with {1} sides", tally.dice.count, tally.dice.sides),
              kind.cut_top(30), {theme::display(22), theme::ink, align});
    ui::label(page, tr_n("From {0} game", "From {0} games", tally.games), kind,
              {theme::body(15), theme::soft_ink, align});
    if (tally.dice.count > 1) {
        ui::segmented(page, strip.column(1, 2, 14),
                      {{"dice-faces", tr("Faces"), "die"}, {"dice-totals", tr("Totals"), "plus"}},
                      totals_ ? 1 : 0, [this](int place) { totals_ = place == 1; });
    }
}

} // namespace pegs
