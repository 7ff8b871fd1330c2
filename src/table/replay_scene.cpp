#include "table/replay_scene.hpp"

#include "base/translate.hpp"
#include "ui/choices.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace pegs {

ReplayScene::ReplayScene(const GameView& view, const TableKit& kit, Worker& worker, Record record)
    : stage_(kit.stage), navigator_(kit.navigator), recorded_(std::move(record.match)), time_(record.time),
      seen_(up_to(0), worker), table_(view.table({seen_, stage_, navigator_, kit.preferences, kit.speaker})) {
    table_->watch({[this] { return heading(); }, [this] { return transport(); }});
}

Match ReplayScene::up_to(int moves) const {
    Setup unaided = recorded_.setup();
    unaided.own_dice = false;
    for (Seat& seat : unaided.seats) {
        seat.aids = {};
    }
    Match part(std::move(unaided), recorded_.cup());
    for (int move = 0; move < moves; ++move) {
        part.play(nth(recorded_.moves(), move));
    }
    return part;
}

void ReplayScene::show_next_move() {
    // Even at instant speed, each move stays long enough to be seen and paused at.
    constexpr Seconds least_pause = 0.3;
    next_move_at_ =
        table_->play(nth(recorded_.moves(), place())) + std::max(least_pause, table_->paced(computer_pause));
    running_ = running_ && place() < length();
}

void ReplayScene::update() {
    table_->step(now() - table_->now());
    if (running_ && now() >= next_move_at_) {
        show_next_move();
    }
}

void ReplayScene::play_or_pause() {
    if (running_ || length() == 0) {
        running_ = false;
        return;
    }
    if (place() == length()) {
        seek(0);
    }
    running_ = true;
}

void ReplayScene::step_on() {
    running_ = false;
    if (place() < length()) {
        show_next_move();
    }
}

void ReplayScene::seek(int moves) {
    running_ = false;
    next_move_at_ = 0;
    table_->jump_to(up_to(std::clamp(moves, 0, length())));
}

bool ReplayScene::key(const ui::KeyPressed& input) {
    const std::optional<int> wanted = ui::slid_by(input, place(), length());
    if (wanted && input.key == ui::Key::right && *wanted == place() + 1) {
        step_on();
    } else if (wanted) {
        seek(*wanted);
    }
    return wanted || act_on(input, {{ui::Key::space, [this] { play_or_pause(); }},
                                    {ui::Key::escape, [this] { stage_.pop(); }},
                                    {ui::Key::help, [this] { navigator_.open_help(recorded_.info()); }}});
}

ui::Block ReplayScene::heading() {
    const Tool back{{"back", tr("Back"), [this] { stage_.pop(); }}, "back"};
    const ui::Block title = ui::heading(tr("Replay"), {theme::display(22), theme::cream});
    // It is as wide at the first move as at the last, so that the slider keeps still.
    const auto count = [this](int moves) {
        return ui::line(tr("Move {0} of {1}", moves, length()), {theme::body(15), theme::tan});
    };
    const ui::Block move = ui::one_of({count(place()), count(length() * 10)}, 0);
    const ui::Block scrubber = ui::slider(
        {"scrubber", tr("Move"), place(), length(), [this](int moves) { seek(moves); }}, theme::red);
    const ui::Block strip =
        ui::row({tool_row({back}, true), ui::column({title, move}), scrubber, tool_row(tools(), true)}, 12);
    const auto stacked = [&](const ui::Block& middle, bool titled) {
        return ui::column({ui::row({tool_row({back}, false), middle.grown(), tool_row(tools(), titled)}, 12),
                           ui::flow({move, scrubber}, 12)});
    };
    return ui::fitting({strip, stacked(title, true), stacked(ui::spring(), true), stacked(title, false),
                        stacked(ui::spring(), false)})
        .on([](ui::Page& page, Rect /*box*/) { page.title = tr("Replay"); });
}

std::vector<Tool> ReplayScene::tools() {
    const auto download = [this] {
        stage_.browser()->download(fmt::format("{}-{}.json", recorded_.info().id, recorded_.cup().seed),
                                   store::save_text({recorded_, time_}));
    };
    const auto copy = [this] {
        stage_.copy(std::to_string(recorded_.cup().seed));
        stage_.notify({tr("The seed is copied."), ui::Notice::Kind::good_news});
    };
    std::vector<Tool> all;
    if (stage_.browser()) {
        all.push_back({{"download", tr("Save the file"), download}, "arrow-down"});
    }
    all.push_back({{"copy-seed", tr("Seed {0}", recorded_.cup().seed), copy}, "copy"});
    if (recorded_.game().over()) {
        all.push_back(share_tool([this] { navigator_.share(recorded_.setup(), recorded_.cup()); }));
        all.push_back(
            {{"review", tr("Review"), [this] { navigator_.open_review(recorded_, nullptr); }}, "chart"});
    }
    if (!recorded_.game().over() || can_play_on(recorded_)) {
        const auto go_on = [this] {
            navigator_.take_up(recorded_.game().over() ? played_on(recorded_, time_) : recorded_);
        };
        all.push_back({{"play-on", tr("Play on"), go_on}, recorded_.game().over() ? "flag" : "die"});
    }
    return all;
}

ui::Block ReplayScene::transport() {
    const auto captioned = [this](ui::Caption caption) {
        const ui::Control watch{"play-pause", running_ ? tr("Pause") : tr("Watch"),
                                [this] { play_or_pause(); }, length() > 0, true};
        const ui::ButtonStyle style{.kind = ui::ButtonKind::main,
                                    .icon = running_ ? "pause" : "play",
                                    .size = 24,
                                    .caption = caption};
        return ui::panes(
            {ui::icon_button({"step-back", tr("Step back"), [this] { seek(place() - 1); }, place() > 0},
                             "step-back")
                 .grown(),
             ui::button(watch, style).wide({caption == ui::Caption::none ? 0.0 : 180.0}).grown(3),
             ui::icon_button({"step-on", tr("Step on"), [this] { step_on(); }, place() < length()}, "step-on")
                 .grown()},
            8);
    };
    return ui::fitting({captioned(ui::Caption::beside), captioned(ui::Caption::none)});
}

} // namespace pegs
