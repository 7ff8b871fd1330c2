#include "ui/loop.hpp"

#include "base/translate.hpp"

#include <algorithm>

namespace pegs::ui {

Loop::Loop(Window& window, Stage& stage, Observer& observer, std::vector<Worker*> workers)
    : window_(window), stage_(stage), observer_(observer), workers_(std::move(workers)) {
    follow_fullscreen();
    stage_.resize(window_.size());
    stage_.apply_changes();
    tell_observer();
}

std::optional<Seconds> Loop::tick(Seconds now) {
    // Time spent asleep is owed to nobody.
    clock_ = clock_.value_or(now);
    if (wants_frame() && now >= frame_due()) {
        frame(now);
    }
    for (Worker* worker : workers_) {
        if (running() && worker->needs_time()) {
            worker->work_for(slice_length);
            handle(Woken{});
        }
    }
    if (!animated()) {
        clock_.reset();
    }
    if (std::ranges::any_of(workers_, &Worker::needs_time)) {
        return now;
    }
    return wants_frame() ? std::optional(frame_due()) : std::nullopt;
}

void Loop::handle(const Input& input) {
    follow_fullscreen();
    const auto* key = std::get_if<KeyPressed>(&input);
    const bool fresh_key = key != nullptr && !key->repeat;
    if (fresh_key && key->key == Key::fullscreen) {
        stage_.toggle_fullscreen();
    }
    stage_.resize(window_.size());
    stage_.handle(input);
    if ((stage_.take_pasting() || (fresh_key && key->key == Key::paste)) && running()) {
        stage_.handle(TextPasted{window_.clipboard()});
    }
    const bool click =
        std::holds_alternative<PointerReleased>(input) || std::holds_alternative<ControlPressed>(input) ||
        std::holds_alternative<FileDropped>(input) || std::holds_alternative<TextPasted>(input);
    unsettled_ += fresh_key || click ? 1 : 0;
    note_change();
}

void Loop::follow_fullscreen() {
    if (stage_.fullscreen() != fullscreen_) {
        window_.set_fullscreen(stage_.fullscreen());
        stage_.resize(window_.size());
    } else if (window_.fullscreen() != fullscreen_) {
        stage_.toggle_fullscreen();
    }
    fullscreen_ = stage_.fullscreen();
}

void Loop::note_change() {
    stale_ = true;
    follow_fullscreen();
    if (const std::optional<std::string> text = stage_.take_copied()) {
        window_.set_clipboard(*text);
    }
    if (const std::optional<std::string> file = stage_.take_file_to_open();
        file && !window_.open_file(*file)) {
        stage_.notify({tr("This desktop has no way to open the file from here.")});
    }
    if (stage_.running()) {
        window_.accept_text(stage_.typing_box());
        tell_observer();
    }
}

void Loop::tell_observer() {
    observer_.changed(stage_);
    for (const Sentence& sentence : stage_.take_said()) {
        observer_.said(sentence);
    }
}

void Loop::frame(Seconds now) {
    lead_ = std::min(lead_ + now - std::exchange(clock_, now).value_or(now), longest_catch_up);
    next_frame_ = std::max(next_frame_ + frame_length, now + frame_length / 2);
    while (lead_ >= step_length && animated()) {
        stage_.step(step_length);
        lead_ -= step_length;
        note_change();
    }
    if (!animated()) {
        lead_ = 0;
    }
    if (!running()) {
        return;
    }
    const Page page = stage_.compose(lead_);
    window_.present(page.canvas());
    stale_ = false;
    observer_.presented(stage_, page);
    for (; unsettled_ > 0 && stage_.settled(); --unsettled_) {
        observer_.settled();
    }
}

} // namespace pegs::ui
