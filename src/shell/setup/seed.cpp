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
    : SeedDialog(stage, match.cup().seed, [&stage, &next_seed](std::optional<Seed> seed) {
          next_seed = seed;
          stage.say(seed ? tr("The next new game will use the seed {0}.", *seed)
                         : tr("The next new game will use a random seed."));
      }) {
    game_ = &match.info();
    typed_ = next_seed ? std::to_string(*next_seed) : "";
}

void SeedDialog::compose(ui::Page& page) {
    const TypedSeed typed = read_typed_seed(typed_);
    const std::function<void()> use = [this, seed = typed.seed] {
        use_(seed);
        close();
    };
    const std::string heading = game_ != nullptr ? tr("Seed for the next game") : tr("Another seed");
    const std::string help =
        game_ != nullptr ? tr("Tap the digits, or type or paste a seed in the box. Then start a new game.")
                         : tr("Tap the digits, or type or paste a seed in the box.");
    const ui::Block advice =
        typed.fault.empty()
            ? ui::text(help, {theme::body(), theme::soft_ink})
            : ui::with_icon("warning", theme::red, ui::text(typed.fault, {theme::bold(), theme::red}));
    const ui::Block next =
        ui::column({ui::text(heading, {theme::display(22)}),
                    ui::text_field({"seed-text", heading, typed_, tr("Random"), longest_seed_text,
                                    [this](std::string text) { typed_ = std::move(text); },
                                    typed.seed ? use : nullptr, true}),
                    advice.tall({2 * ui::line_height(page, theme::body())})},
                   10);
    const ui::Block body = ui::column(
        {ui::text(tr("A seed is a number that fixes every roll. Share it with a friend or a whole class."),
                  {theme::body(), theme::soft_ink}),
         current(), ui::flow({next.sized({300}).grown(4), pad().sized({250}).grown()}, 24)},
        14);
    const ui::Block confirm =
        ui::button({"seed-use", typed_.empty() ? tr("Use a random seed") : tr("Use this seed"), use,
                    typed.fault.empty()},
                   {ui::ButtonKind::main, "check", 21});
    ui::put_dialog(page, {800}, title(tr("Play the same dice")), body,
                   ui::flow({back_button(), confirm.grown()}, 12));
}

ui::Block SeedDialog::current() {
    const std::string seed = std::to_string(current_);
    const auto copy = [this, seed] {
        stage().copy(seed);
        copied_ = true;
    };
    const ui::Block number = ui::column(
        {ui::text(game_ != nullptr ? tr("Current seed in {0}", game_->title()) : tr("Current seed"),
                  {theme::bold(), theme::soft_ink}),
         ui::text(seed, {theme::display(seed.size() > 12 ? 26 : 40)})});
    return ui::well(
        ui::flow({number.grown(100),
                  ui::grid({ui::button({"seed-copy", copied_ ? tr("Copied") : tr("Copy"), copy},
                                       {.icon = copied_ ? "check" : "copy"}),
                            ui::button({"seed-again", tr("Use again"), [this, seed] { typed_ = seed; }},
                                       {.icon = "again"})},
                           10)
                      .wide({320})
                      .grown()},
                 14));
}

ui::Block SeedDialog::pad() {
    const auto key = [this](char digit) {
        const std::string text(1, digit);
        return ui::button({"digit-" + text, text, [this, digit] { add_digit(digit); }}, {.size = 20});
    };
    const auto keys = [](const ui::Blocks& three) {
        return ui::panes(mapped(three, [](const ui::Block& one) { return one.sized({}).grown(); }), 8);
    };
    return ui::column(
        {keys({key('1'), key('2'), key('3')}), keys({key('4'), key('5'), key('6')}),
         keys({key('7'), key('8'), key('9')}),
         keys({ui::icon_button({"seed-clear", tr("Clear"), [this] { typed_.clear(); }, !typed_.empty()},
                               "bin"),
               key('0'),
               ui::icon_button({"seed-erase", tr("Rub out a digit"), [this] { rub_out(); }, !typed_.empty()},
                               "erase")})},
        8);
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
