#include "shell/lab/scene.hpp"

#include "base/translate.hpp"

namespace pegs {
namespace {

ui::Block numbered(int place, const ui::Block& block) {
    const ui::Block number = ui::emblem({30, 30}, [place](ui::Page& page, Point centre, double scale) {
        ui::disc(page, centre, 30 * scale, theme::ink);
        ui::inscribe(page, std::to_string(place), Rect::around(centre, 30 * scale, 30 * scale),
                     ui::centred(theme::bold(std::max(theme::smallest_type, 18 * scale)), white));
    });
    return ui::row({number.read_as(""), block.grown()}, 10);
}

} // namespace

ui::Block LabScene::guess_slider() {
    const Findings* findings = run_->findings();
    const std::string marked = guess_ ? nth(findings->bins(), *guess_).label : tr("No guess");
    const ui::Block words = ui::text(marked, ui::centred(theme::bold(18))).wide({70, 100});
    // Once the answer is out, a guess is no guess.
    if (findings == nullptr || answered_) {
        return words.middle().tall({theme::finger}).grown();
    }
    const ui::Slider model{"guess",
                           tr("Your guess"),
                           guess_.value_or(-1) + 1,
                           count_of(findings->bins()),
                           [this](int place) { mark(place - 1); },
                           marked};
    return ui::flow({ui::slider(model, theme::gold_edge).sized({90}), words.read_as("")}, 6).grown();
}

ui::Block LabScene::run_buttons() {
    const auto button = [this](std::int64_t trials) {
        const ui::Control run{fmt::format("run-{}", trials), grouped(trials),
                              [this, trials] { run_->ask_for(trials, now(), pace()); },
                              run_->findings() != nullptr, trials == 1};
        return ui::button_with(
                   ui::described(run, tr("Run trials")), ui::ButtonKind::main,
                   ui::line(run.label, ui::centred(theme::display(21), run.enabled ? white : theme::soft_ink))
                       .padded(10, 8)
                       .read_as(""))
            .grown();
    };
    const ui::Blocks buttons = mapped(std::array<std::int64_t, 4>{1, 10, 1'000, 100'000}, button);
    return ui::fitting({ui::panes(buttons, 8), ui::grid(buttons, 8, 2)});
}

Tool LabScene::stop_or_clear() {
    const auto stop = [this] {
        run_->stop();
        stage().say(progress_in_words());
    };
    const bool tried = run_->findings() != nullptr && run_->findings()->trials() > 0;
    return run_->running() ? Tool{{"stop", tr("Stop"), stop}, "pause"}
                           : Tool{{"again", tr("Start again"), [this] { start_again(); }, tried}, "restart"};
}

ui::Control LabScene::seed_control() {
    return {"seed", tr("Seed {0}", cup_.seed), [this] { choose_seed(); }};
}

ui::Block LabScene::answer_button() {
    return ui::button({"answer", answered_ ? tr("Hide the answer") : tr("Show the answer"),
                       [this] { show_answer(); }, run_->findings() != nullptr},
                      {ui::ButtonKind::gold, "hint", 17});
}

ui::Block LabScene::few_controls(bool with_guess) {
    const Tool clear = stop_or_clear();
    const ui::Block answer = answer_button();
    const ui::Block icons =
        ui::panes({ui::icon_button(clear.control, clear.icon), ui::icon_button(seed_control(), "die")}, 8);
    return ui::column(
        {ui::only_if(with_guess,
                     ui::flow({ui::text(tr("Your guess"), {theme::bold(17)}), guess_slider()}, 6)),
         run_buttons(),
         ui::by_ems({{14, ui::panes({answer.grown(), icons}, 8)}, {0, ui::column({answer, icons}, 8)}})},
        8);
}

ui::Block LabScene::all_controls() {
    const Tool clear = stop_or_clear();
    return ui::column(
        {legend(true), ui::spring(), numbered(1, ui::text(tr("Your guess"), {theme::display(21)})),
         guess_slider().grown(0), ui::spring(), numbered(2, ui::text(tr("Run trials"), {theme::display(21)})),
         run_buttons(), ui::button(clear.control, {.icon = clear.icon}), ui::spring(),
         numbered(3, answer_button()), ui::spring(),
         ui::fitting({ui::button(seed_control(), {.icon = "die"}), ui::icon_button(seed_control(), "die")})},
        8);
}

} // namespace pegs
