#include "table/parts.hpp"

#include "base/translate.hpp"
#include "engine/words/words.hpp"
#include "rules/random.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace pegs {
namespace {

constexpr double die_width = 80;
constexpr double die_pitch = 108;

/// Bounces in from the left, turning over ever more slowly, and stops at `rest`. With reduced motion it
/// fades in there.
void put_tumbling_die(ui::Page& page, const Throw& shown, int die, Point rest, double run, double scale) {
    constexpr int turn_overs = 7;
    const int face = nth(shown.roll.faces(), die);
    const double part = shown.tumble.progress(page.now());
    const int tilt = (die % 2 == 0 ? -1 : 1) * (4 + (face * 5 + shown.roll.total()) % 8);
    if (page.reduced_motion()) {
        put_die(page, face, shown.dice.sides, tilt, rest, scale, ui::ease_out(part));
        return;
    }
    const double to_go = 1 - ui::ease_out(part);
    // The looks of a throw have their own generator, and never touch the game's dice.
    const int turns_left = static_cast<int>(to_go * turn_overs + 0.75);
    Random looks = Random::stream(to_size(shown.roll.total() * Dice::most + die), to_size(turns_left));
    const int spin = 5 * static_cast<int>(to_go * (90 + 20 * die));
    const double bounce = std::abs(std::sin(part * (9 + die))) * (1 - part) * (1 - part) * 24 * scale;
    put_die(page, turns_left == 0 ? face : looks.between(1, shown.dice.sides), shown.dice.sides, tilt - spin,
            {rest.x - to_go * run, rest.y - bounce}, scale);
}

void put_dice_tray(ui::Page& page, Rect box, const Throw& shown) {
    put_of_set(
        page, fmt::format("tray {:.1f} {:.1f}", box.w, box.h),
        [box](const draw::Set& set) { return draw::tray(set, box.w, box.h); }, box.corner());
    const bool thrown = shown.roll.count() > 0;
    const int count = thrown ? shown.roll.count() : shown.dice.count;
    Rect felt = box.inset(std::min(20.0, box.h / 5), std::min(16.0, box.h / 7));
    const double sum_height = ui::line_height(page, theme::display(23));
    const bool has_sum =
        count > 1 && box.h >= 100 + 2 * sum_height && !shown.hide_sum && felt.w >= (count + 1) * sum_height;
    const Rect sum = has_sum && thrown ? felt.cut_bottom(sum_height + 4) : Rect{};
    const double scale = std::min(
        {1.3, felt.w / (count * die_pitch), (felt.h - (has_sum && !thrown ? sum_height + 4 : 0)) / 100});
    const Rect row = felt.centred(count * die_pitch * scale, die_width * scale).moved(0, -3 * scale);
    for (int die = 0; die < count; ++die) {
        const Point rest = row.column(die, count).centre();
        if (thrown) {
            put_tumbling_die(page, shown, die, rest, row.x - felt.x, scale);
        } else {
            const int face = std::max(1, shown.dice.sides - die);
            put_die(page, face, shown.dice.sides, die % 2 == 0 ? -8 : 7, rest, scale, 0.5);
        }
    }
    if (has_sum && thrown && !shown.tumble.running(page.now())) {
        ui::label(page, fmt::format("{} = {}", words::addition(shown.roll.faces()), shown.roll.total()), sum,
                  ui::centred(theme::display(23), theme::cream));
    }
}

} // namespace

Tool share_tool(std::function<void()> share) {
    return {{"share", tr("Share"), std::move(share)}, "share"};
}

ui::Block tool_row(const std::vector<Tool>& tools, bool titled) {
    const auto button = [titled](const Tool& tool) {
        // Everybody knows the question mark.
        const bool worded = titled && tool.icon != "help";
        return ui::button(tool.control, {.kind = ui::ButtonKind::on_table,
                                         .icon = tool.icon,
                                         .size = 15,
                                         .caption = worded ? ui::Caption::beside : ui::Caption::none});
    };
    return ui::row(mapped(tools, button), 8);
}

ui::Block practice_button(const std::optional<Tool>& practice) {
    return practice ? ui::button(practice->control, {ui::ButtonKind::gold, practice->icon, 17}) : ui::Block();
}

ui::Block screen_heading(const Tool& back, const std::string& title, const std::vector<Tool>& tools,
                         const ui::Block& tabs) {
    const ui::Block name = ui::heading(title, {theme::display(28), theme::cream}).grown();
    const auto strip = [&](bool titled, const ui::Block& between) {
        return ui::row({tool_row({back}, titled), name, between, tool_row(tools, titled)}, 16);
    };
    const ui::Block roomy_tabs = tabs.wide({400, 620});
    return ui::fitting({strip(true, roomy_tabs), strip(false, roomy_tabs),
                        ui::column({strip(true, {}), tabs}, 10), ui::column({strip(false, {}), tabs}, 10)});
}

std::string short_name(const ui::Page& page, std::string name, double ems) {
    constexpr ui::Font font = theme::display(20);
    return ui::cut_to_width(page, std::move(name), font,
                            std::max(ems * page.enlarged(font).size, page.width(tr("Player {0}", 88), font)));
}

ui::Block working() {
    return ui::text(tr("Working it out…"), ui::centred(theme::body(), theme::soft_ink)).grown();
}

ui::Block progress(const std::string& words, double done) {
    return ui::column({ui::text(words, ui::centred(theme::display(24))), ui::bar(done, theme::teal, 16)}, 16)
        .middle()
        .at_most({520, ui::unlimited})
        .grown();
}

ui::Block empty_page(const ui::Block& picture, const std::string& title, const std::string& text) {
    const ui::Block parts =
        ui::column({picture.grown(), ui::text(title, ui::centred(theme::display(30), theme::cream)),
                    ui::text(text, ui::centred(theme::body(18), theme::cream))},
                   12);
    return on_felt(parts.padded(12, 12).at_most({640, 460}), Felt::first).grown();
}

ui::Block with_picture(const ui::Block& picture, const ui::Block& controls) {
    return ui::by_ems(
               {{40, ui::panes({picture.sized({}).grown(), ui::scroll("controls", controls).sized({})}, 24)},
                {0, ui::scroll("controls", ui::column({picture.grown(), controls}, 12))}})
        .grown();
}

ui::Block trophy_figure() {
    return ui::figure({330, 190}, 0.25, [](ui::Page& page, Point middle, double scale) {
        put_trophy(page, middle, scale);
        put_token(page, {.token = 1}, middle + Point{-125, 58} * scale, 1.6 * scale, true);
        put_token(page, {}, middle + Point{125, 58} * scale, 1.6 * scale, true);
    });
}

void put_best_sign(ui::Page& page, Point centre, double size) {
    ui::disc(page, centre, size, theme::teal, white, 2);
    ui::icon(page, "hint", centre, size * 0.7, white);
}

ui::Block best_sign(double size) {
    return ui::emblem({size, size - 4}, [size](ui::Page& page, Point centre, double scale) {
        put_best_sign(page, centre, size * scale);
    });
}

Gauges chance_gauges(const Chances& chances) {
    const auto gauge = [&](double chance) { return Gauge{words::percent(chance, chances.method), chance}; };
    return {words::chance_heading(chances.method, chances.with_ties), mapped(chances.by_seat, gauge)};
}

void Glide::head_for(const std::vector<double>& values, ui::Tween tween) {
    if (to_.empty()) {
        from_ = values;
    } else if (values != to_) {
        from_ = at(tween.start);
        tween_ = tween;
    }
    to_ = values;
}

std::vector<double> Glide::at(Seconds now) const {
    const double part = ui::ease_in_out(tween_.progress(now));
    return tabulated(count_of(to_),
                     [&](int place) { return std::lerp(nth(from_, place), nth(to_, place), part); });
}

ui::Block dice_tray(const Throw& shown) {
    const double count = shown.dice.count;
    return ui::painted({26 + 40 * count, 60 + 90 * count}, {52, 170},
                       [shown](ui::Page& page, Rect box) { put_dice_tray(page, box, shown); })
        .grown();
}

} // namespace pegs
