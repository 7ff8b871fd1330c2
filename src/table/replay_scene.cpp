#include "table/replay_scene.hpp"

#include "base/translate.hpp"
#include "ui/choices.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace pegs {

ReplayScene::ReplayScene(const GameView& view, const TableKit& kit, Worker& worker, Record record)
    : stage_(kit.stage), navigator_(kit.navigator), recorded_(std::move(record.match)), time_(record.time),
      seen_(up_to(0), worker), table_(view.table({seen_, stage_, navigator_, kit.preferences, kit.speaker})) {
    table_->watch(std::bind_front(&ReplayScene::put_heading, this));
}

Match ReplayScene::up_to(int moves) const {
    Match part({recorded_.setup().rules, recorded_.setup().seats}, recorded_.cup());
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

void ReplayScene::compose(ui::Page& page) {
    table_->compose(page);
    put_transport(page, table_->roll_box(page.size()));
}

void ReplayScene::put_heading(ui::Page& page, Rect strip) {
    constexpr double gap = 10;
    ui::button(page, {"back", tr("Back"), strip.cut_left(100, gap), [this] { stage_.pop(); }},
               {ui::ButtonKind::on_table, "back", 15});
    const Rect way_on = strip.cut_right(recorded_.game().over() ? 124 : 160, gap);
    const std::string seed = tr("Seed {0}", recorded_.cup().seed);
    const Rect seed_box = strip.cut_right(page.width(seed, theme::bold(15)) + 28, gap);
    const Rect download = stage_.browser() ? strip.cut_right(theme::finger, gap) : Rect{};

    Rect title = strip.cut_left(128, gap).inset(0, 3);
    ui::heading(page, tr("Replay"), title.cut_top(26), {theme::display(22), theme::cream});
    ui::label(page, tr("Move {0} of {1}", place(), length()), title, {theme::body(15), theme::tan});
    ui::slider(page, {"scrubber", tr("Move"), strip, place(), length(), [this](int moves) { seek(moves); }},
               theme::red);
    if (stage_.browser()) {
        put_download(page, download);
    }
    put_seed(page, seed_box, seed);
    put_way_on(page, way_on);
}

void ReplayScene::put_seed(ui::Page& page, Rect box, const std::string& text) {
    const auto copy = [this] {
        stage_.copy(std::to_string(recorded_.cup().seed));
        stage_.notify({tr("The seed is copied."), ui::Notice::Kind::good_news});
    };
    ui::button(page, {"copy-seed", text, box, copy}, {ui::ButtonKind::on_table, "", 15});
}

void ReplayScene::put_download(ui::Page& page, Rect box) {
    const auto download = [this] {
        stage_.browser()->download(fmt::format("{}-{}.json", recorded_.info().id, recorded_.cup().seed),
                                   store::save_text({recorded_, time_}));
    };
    ui::button(page, {"download", tr("Save the file"), box, download},
               {.kind = ui::ButtonKind::on_table, .icon = "arrow-down", .icon_only = true});
}

void ReplayScene::put_way_on(ui::Page& page, Rect box) {
    if (recorded_.game().over()) {
        ui::button(page,
                   {"review", tr("Review"), box, [this] { navigator_.open_review(recorded_, nullptr); }},
                   {ui::ButtonKind::on_table, "chart", 15});
    } else {
        ui::button(page, {"play-on", tr("Play on"), box, [this] { navigator_.take_up(recorded_); }},
                   {ui::ButtonKind::resume, "die", 16});
    }
}

void ReplayScene::put_transport(ui::Page& page, Rect box) {
    const bool roomy = box.w >= 290;
    const double side = std::max(theme::finger, box.w / 5);
    const Rect back = box.cut_left(side, 8);
    const Rect on = box.cut_right(side, 8);
    ui::button(page, {"step-back", tr("Step back"), back, [this] { seek(place() - 1); }, place() > 0},
               {.icon = "step-back", .icon_only = true});
    ui::button(
        page,
        ui::preferred({"play-pause", running_ ? tr("Pause") : tr("Watch"), box, [this] { play_or_pause(); },
                       length() > 0}),
        {.kind = ui::ButtonKind::main, .icon = running_ ? "pause" : "play", .size = 24, .icon_only = !roomy});
    ui::button(page, {"step-on", tr("Step on"), on, [this] { step_on(); }, place() < length()},
               {.icon = "step-on", .icon_only = true});
}

} // namespace pegs
