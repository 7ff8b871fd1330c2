#include "shell/history/pages.hpp"

#include "base/translate.hpp"
#include "engine/words/words.hpp"
#include "table/artwork.hpp"
#include "ui/bar_chart.hpp"
#include "ui/choices.hpp"
#include "ui/text.hpp"

namespace pegs {
namespace {

constexpr ui::Font bar_count_font = theme::bold(14);
constexpr double bar_die_pitch = 42;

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
            ui::label(page, std::to_string(value), cell.centred(pitch * every - 2, cell.h),
                      ui::centred(bar_count_font));
        }
    }
}

/// A bar for each count seen, crossed by a line at the count expected. With `as_faces`, dice stand under
/// the bars where there is room for them.
void put_dice_chart(ui::Page& page, Rect room, const Fairness& counts, Colour colour, bool as_faces) {
    const double line = ui::line_height(page, bar_count_font);
    page.read_as("",
                 [&] { put_bar_names(page, room.cut_bottom(std::max(38.0, line), 4), counts, as_faces); });
    const int bars = count_of(counts.seen);
    // The counts have a line of their own, in the bars' colour, where none can be taken for the expected one.
    const Rect figures = room.cut_top(line, 6);
    const long most = std::ranges::max(counts.seen);
    const double unit =
        room.h / std::max({1.0, static_cast<double>(most), std::ranges::max(counts.expected)});
    const bool counts_fit =
        page.ruler().width(std::to_string(most), theme::bold(theme::smallest_type)) + 4 <= room.w / bars;
    for (int bar = 0; bar < bars; ++bar) {
        const Rect cell = room.column(bar, bars);
        const double seen = unit * static_cast<double>(nth(counts.seen, bar));
        const double expected = unit * nth(counts.expected, bar);
        const double width = std::min(cell.w * 0.68, 110.0);
        if (seen > 0) {
            ui::put_seen_bar(page, {cell.centre().x - width / 2, cell.bottom() - seen, width, seen}, colour);
        }
        ui::put_expected_line(page, {cell.centre().x, cell.bottom() - expected}, width * 1.3);
        const std::string count = std::to_string(nth(counts.seen, bar));
        page.read_as(tr("{0}: {1}", counts.lowest + bar, count), [&] {
            if (counts_fit) {
                ui::label(page, count, figures.column(bar, bars, 3),
                          ui::centred(bar_count_font, darker(colour, 0.25)));
            }
        });
    }
    page.draw(ui::Panel{{room.x, room.bottom() - 1, room.w, 3}, 1.5, theme::paper_edge});
}

ui::Block dice_legend(Colour colour) {
    const ui::Block seen =
        ui::painted({14}, {18}, [colour](ui::Page& page, Rect box) { ui::put_seen_bar(page, box, colour); });
    const ui::Block expected = ui::painted(
        {22}, {6}, [](ui::Page& page, Rect box) { ui::put_expected_line(page, box.centre(), box.w); });
    return ui::flow({ui::row({seen, ui::text(tr("Seen"), {theme::bold(15), darker(colour, 0.25)})}, 10),
                     ui::row({expected, ui::text(tr("Expected of fair dice"), ui::small_print).grown()}, 10)},
                    20);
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

ui::Block finding_card(const DiceFinding& finding) {
    const ui::Block words = ui::column(
        {ui::text(finding.title, {theme::display(21)}), ui::text(finding.reason, ui::small_print)});
    return ui::list_row(ui::with_icon(finding.icon, finding.colour, words, 30).padded(0, 4), finding.colour);
}

ui::Block throwers_card(const Throwers& who, const SideThrows& side, bool totals) {
    const Fairness& counts = totals ? side.totals : side.faces;
    const std::string thrown = totals ? tr_n("{0} roll", "{0} rolls", counts.throws)
                                      : tr_n("{0} die rolled", "{0} dice rolled", counts.throws);
    const ui::Block chart =
        ui::painted({290}, {150, 220}, [&counts, colour = who.colour, totals](ui::Page& page, Rect box) {
            put_dice_chart(page, box, counts, colour, !totals);
        });
    return ui::well(
        ui::column(
            {ui::flow(
                 {ui::with_icon(who.icon, who.colour, ui::text(who.title, {theme::display(23)}), 28).grown(),
                  ui::text(thrown, ui::flush_right(theme::bold(), theme::soft_ink))},
                 10),
             dice_legend(who.colour), chart.grown(), finding_card(dice_finding(counts))},
            8)
            .padded(0, 4));
}

ui::Block no_dice() {
    const ui::Block dice = ui::figure({220, 120}, 0.4, [](ui::Page& page, Point middle, double scale) {
        put_die(page, 5, 6, -9, middle - Point{52 * scale, 0}, 0.95 * scale);
        put_die(page, 2, 6, 7, middle + Point{52 * scale, 0}, 0.95 * scale);
    });
    return empty_page(dice.at_most({380, 220}), tr("Are the dice fair?"),
                      tr("Play a game, and its rolls are counted here beside what fair dice would give."));
}

} // namespace

ui::Block DicePage::block(const std::vector<store::Summary>& games) {
    if (counted_ != games.size()) {
        counted_ = games.size();
        tallies_ = tally_dice(games, under_way_);
        kind_ = 0;
    }
    const ui::Block left_out =
        ui::text(tr("Practice games and games with your own or scripted dice are left out. A seed played "
                    "twice counts once."),
                 ui::centred(theme::body(15), theme::soft_ink));
    if (tallies_.empty()) {
        return ui::scroll("dice", ui::column({no_dice(), left_out}, 10));
    }
    const DiceTally& tally = nth(tallies_, kind_);
    const bool totals = totals_ && tally.dice.count > 1;
    const ui::Block charts = ui::grid(
        {ui::only_if(tally.people.faces.throws > 0,
                     throwers_card({tr("People"), "people", theme::teal}, tally.people, totals)),
         ui::only_if(tally.computers.faces.throws > 0,
                     throwers_card({tr("Computers"), "robot", {0xB0661A}}, tally.computers, totals))},
        14);
    return ui::scroll("dice", ui::column({choices(), charts.grown(), left_out}, 10));
}

ui::Block DicePage::choices() {
    const DiceTally& tally = nth(tallies_, kind_);
    const int kinds = count_of(tallies_);
    const auto turn = [this, kinds](int by) {
        return [this, kinds, by] { kind_ = (kind_ + kinds + by) % kinds; };
    };
    const ui::Align align = kinds > 1 ? ui::Align::centre : ui::Align::left;
    const ui::Block kind = ui::column({ui::text(tr_n("{0} die with {1} sides", "{0} dice with {1} sides",
                                                     tally.dice.count, tally.dice.sides),
                                                {theme::display(22), theme::ink, align}),
                                       ui::text(tr_n("From {0} game", "From {0} games", tally.games),
                                                {theme::body(15), theme::soft_ink, align})});
    const ui::Block measure =
        ui::segmented({{"dice-faces", tr("Faces"), "die"}, {"dice-totals", tr("Totals"), "plus"}},
                      totals_ ? 1 : 0, [this](int place) { totals_ = place == 1; });
    return ui::grid(
        {kinds > 1 ? ui::pager("dice-kind", kind, {tr("Previous dice"), turn(-1)}, {tr("Next dice"), turn(1)})
                   : kind,
         ui::only_if(tally.dice.count > 1, measure.wide({240}).middle())},
        14);
}

} // namespace pegs
