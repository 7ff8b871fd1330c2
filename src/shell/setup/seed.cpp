#include "shell/setup/parts.hpp"

#include "engine/words/words.hpp"
#include "ui/choices.hpp"
#include "ui/widgets.hpp"

#include <limits>

namespace pegs {
namespace {

/// Well over a seed's 20 digits, so that a number that is too long is refused and not cut to fit.
constexpr int longest_seed_text = 40;

/// What the field holds. With neither a seed nor a fault, it is empty.
struct TypedSeed {
    std::optional<Seed> seed;
    std::string fault;
};

TypedSeed read_typed_seed(std::string text) {
    std::erase(text, ' ');
    if (text.empty()) {
        return {};
    }
    if (text.find_first_not_of("0123456789") != std::string::npos) {
        return {.fault = tr("A seed has only the digits 0 to 9.")};
    }
    const std::optional<Seed> seed = parse_whole<Seed>(text);
    if (!seed) {
        return {.fault = tr("That is too big. The largest seed is {0}.", std::numeric_limits<Seed>::max())};
    }
    return {.seed = seed};
}

} // namespace

SeedDialog::SeedDialog(ui::Stage& stage, const Match& match, std::optional<Seed>& next_seed)
    : Dialog(stage, "seed"), match_(match), next_seed_(next_seed),
      typed_(next_seed ? std::to_string(*next_seed) : "") {}

void SeedDialog::compose(ui::Page& page) {
    Rect room = ui::dialog(page, {800, 548});
    ui::label(page, tr("Play the same dice"), room.cut_top(42), {theme::display(30)});
    ui::paragraph(page,
                  tr("A seed is a number that fixes every roll. Share it with a friend or a whole class."),
                  room.cut_top(36, 12), {theme::body(), theme::soft_ink});
    const Rect current = room.cut_top(108, 22);
    const Rect pad = room.cut_right(250, 26);
    put_next(page, room);
    put_pad(page, pad);
    put_current(page, current);
}

void SeedDialog::put_current(ui::Page& page, Rect box) {
    const std::string seed = std::to_string(match_.cup().seed);
    Rect room = ui::well(page, box, 16).inset(18, 12);
    const Rect buttons = room.cut_right(310, 14).centred(310, theme::finger);
    ui::label(page, tr("Current seed in {0}", match_.info().title()), room.cut_top(28),
              {theme::bold(), theme::soft_ink});
    ui::label(page, seed, room, {theme::display(seed.size() > 12 ? 28 : 44)});
    ui::button(page,
               {"seed-copy", copied_ ? tr("Copied") : tr("Copy"), buttons.column(0, 2, 10),
                [this, seed] {
                    stage().copy(seed);
                    copied_ = true;
                }},
               {.icon = copied_ ? "check" : "copy"});
    ui::button(page,
               {"seed-again", tr("Use again"), buttons.column(1, 2, 10), [this, seed] { typed_ = seed; }},
               {.icon = "again"});
}

void SeedDialog::put_next(ui::Page& page, Rect room) {
    const TypedSeed typed = read_typed_seed(typed_);
    const std::function<void()> use = [this, seed = typed.seed] {
        next_seed_ = seed;
        stage().notify({seed ? tr("The next new game will use the seed {0}.", *seed)
                             : tr("The next new game will use a random seed."),
                        ui::Notice::Kind::good_news, "next seed"});
        close();
    };
    ui::label(page, tr("Seed for the next game"), room.cut_top(34, 8), {theme::display(22)});
    ui::text_field(page,
                   {"seed-text", tr("Seed for the next game"), room.cut_top(58, 12), typed_, tr("Random"),
                    longest_seed_text, [this](std::string text) { typed_ = std::move(text); },
                    typed.seed ? use : nullptr, true});
    Rect bottom = room.cut_bottom(62, 8);
    const Rect back = bottom.cut_left(140, 12);
    ui::button(page,
               {"seed-use", typed_.empty() ? tr("Use a random seed") : tr("Use this seed"), bottom, use,
                typed.fault.empty()},
               {ui::ButtonKind::main, "check", 21});
    put_back_button(page, back);
    if (typed.fault.empty()) {
        ui::paragraph(page, tr("Tap the digits, or type or paste a seed in the box. Then start a new game."),
                      room, {theme::body(), theme::soft_ink}, ui::Hang::top);
    } else {
        ui::icon(page, "warning", room.cut_left(24, 10).cut_top(24).centre(), 24, theme::red);
        ui::paragraph(page, typed.fault, room, {theme::bold(), theme::red}, ui::Hang::top);
    }
}

void SeedDialog::put_pad(ui::Page& page, Rect room) {
    const auto cell = [&room](int place) { return room.row(place / 3, 4, 10).column(place % 3, 3, 10); };
    const auto put_digit = [&](char digit, int place) {
        const std::string text(1, digit);
        ui::button(page, {"digit-" + text, text, cell(place), [this, digit] { add_digit(digit); }},
                   {.size = 26});
    };
    for (char digit = '1'; digit <= '9'; ++digit) {
        put_digit(digit, digit - '1');
    }
    ui::button(page, {"seed-clear", tr("Clear"), cell(9), [this] { typed_.clear(); }, !typed_.empty()}, {});
    put_digit('0', 10);
    ui::button(page, {"seed-erase", tr("Rub out a digit"), cell(11), [this] { rub_out(); }, !typed_.empty()},
               {.icon = "erase", .size = 26, .icon_only = true});
}

void SeedDialog::add_digit(char digit) {
    if (count_characters(typed_) < longest_seed_text) {
        typed_ += digit;
    }
}

bool SeedDialog::key(const ui::KeyPressed& input) {
    if (input.is_digit()) {
        add_digit(input.character);
        return true;
    }
    return Dialog::key(input) || act_on(input, {{ui::Key::backspace, [this] { rub_out(); }}});
}

} // namespace pegs
