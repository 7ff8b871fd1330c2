#include "table/replay/scene.hpp"

#include "shell/app.hpp"
#include "table/review/open_review.hpp"
#include "ui/choices.hpp"
#include "ui/widgets.hpp"

namespace pegs {

template <DiceGame Game>
ReplayScene<Game>::ReplayScene(App& app, Match<Game> recorded)
    : Reel<Game>(std::move(recorded)), TableOf<Game>(app, this->seen) {}

template <DiceGame Game>
void ReplayScene<Game>::show_next_move() {
    // Even at instant speed, each move stays long enough to be seen and paused at.
    constexpr Seconds least_pause = 0.3;
    next_move_at_ =
        this->present(this->recorded.moves()[place()]) + std::max(least_pause, this->paced(computer_pause));
    running_ = running_ && place() < length();
}

template <DiceGame Game>
void ReplayScene<Game>::update() {
    TableOf<Game>::update();
    if (running_ && this->now() >= next_move_at_) {
        show_next_move();
    }
}

template <DiceGame Game>
void ReplayScene<Game>::play_or_pause() {
    if (running_ || length() == 0) {
        running_ = false;
        return;
    }
    if (place() == length()) {
        seek(0);
    }
    running_ = true;
}

template <DiceGame Game>
void ReplayScene<Game>::step_on() {
    running_ = false;
    if (place() < length()) {
        show_next_move();
    }
}

template <DiceGame Game>
void ReplayScene<Game>::seek(int moves) {
    running_ = false;
    next_move_at_ = 0;
    this->jump_to(this->up_to(std::clamp(moves, 0, length())));
}

template <DiceGame Game>
bool ReplayScene<Game>::key(const ui::KeyPressed& input) {
    const int stride = input.shift ? std::max(1, length() / 10) : 1;
    switch (input.key) {
    case ui::Key::left:
        seek(place() - stride);
        return true;
    case ui::Key::right:
        if (stride == 1) {
            step_on();
        } else {
            seek(place() + stride);
        }
        return true;
    case ui::Key::home:
    case ui::Key::end:
        seek(input.key == ui::Key::end ? length() : 0);
        return true;
    case ui::Key::space:
        play_or_pause();
        return true;
    case ui::Key::escape:
        this->app().close_dialog();
        return true;
    case ui::Key::help:
        this->app().open_help(kind_of<Game>);
        return true;
    default:
        return false;
    }
}

template <DiceGame Game>
void ReplayScene<Game>::compose(ui::Page& page) {
    TableOf<Game>::compose(page);
    put_transport(page, this->layout(page.size()).roll);
}

template <DiceGame Game>
Rect ReplayScene<Game>::put_heading(ui::Page& page, Rect strip, double /*title_size*/) {
    constexpr double gap = 10;
    ui::button(page, {"back", tr("Back"), strip.cut_left(100, gap), [this] { this->app().close_dialog(); }},
               {ui::ButtonKind::on_table, "back", 15});
    const Rect way_on = strip.cut_right(124, gap);
    const std::string seed = tr("Seed {0}", this->recorded.cup().seed);
    const Rect seed_box = strip.cut_right(page.width(seed, ui::theme::bold(15)) + 28, gap);

    Rect title = strip.cut_left(128, gap).inset(0, 3);
    ui::label(page, tr("Replay"), title.cut_top(26), {ui::theme::display(22), ui::theme::cream});
    ui::label(page, tr("Move {0} of {1}", place(), length()), title, {ui::theme::body(15), ui::theme::tan});
    ui::slider(page, {"scrubber", tr("Move"), strip, place(), length(), [this](int moves) { seek(moves); }},
               ui::theme::red);
    put_seed(page, seed_box, seed);
    put_way_on(page, way_on);
    return {};
}

template <DiceGame Game>
void ReplayScene<Game>::put_seed(ui::Page& page, Rect box, const std::string& text) {
    const auto copy = [this] {
        this->app().copy(std::to_string(this->recorded.cup().seed));
        this->app().notify(tr("The seed is copied."), ui::Notice::Kind::good_news);
    };
    ui::button(page, {"copy-seed", text, box, copy}, {ui::ButtonKind::on_table, "", 15});
}

template <DiceGame Game>
void ReplayScene<Game>::put_way_on(ui::Page& page, Rect box) {
    if (this->recorded.game().over()) {
        ui::button(page, {"review", tr("Review"), box, [this] { open_review(this->app(), this->recorded); }},
                   {ui::ButtonKind::on_table, "chart", 15});
    } else {
        ui::button(page, {"play-on", tr("Play on"), box, [this] { this->app().take_up(this->recorded); }},
                   {ui::ButtonKind::resume, "die", 16});
    }
}

template <DiceGame Game>
void ReplayScene<Game>::put_transport(ui::Page& page, Rect box) {
    const bool roomy = box.w >= 290;
    const double side = std::max(ui::theme::finger, box.w / 5);
    const Rect back = box.cut_left(side, 8);
    const Rect on = box.cut_right(side, 8);
    ui::button(page, {"step-back", tr("Step back"), back, [this] { seek(place() - 1); }, place() > 0},
               {.icon = "step-back", .icon_only = true});
    ui::button(
        page,
        {.id = "play-pause",
         .label = running_ ? tr("Pause") : tr("Watch"),
         .box = box,
         .press = [this] { play_or_pause(); },
         .enabled = length() > 0,
         .preferred = true},
        {.kind = ui::ButtonKind::main, .icon = running_ ? "pause" : "play", .size = 24, .icon_only = !roomy});
    ui::button(page, {"step-on", tr("Step on"), on, [this] { step_on(); }, place() < length()},
               {.icon = "step-on", .icon_only = true});
}

template class ReplayScene<snakes::Game>;
template class ReplayScene<elimination::Game>;

} // namespace pegs
