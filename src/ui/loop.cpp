#include "ui/loop.hpp"

namespace pegs::ui {
namespace {

class Loop {
public:
    Loop(Window& window, Stage& stage, Observer& observer)
        : window_(window), stage_(stage), observer_(observer), clock_(window.now()) {}

    void run() {
        follow_fullscreen();
        stage_.resize(window_.size());
        stage_.apply_changes();
        observer_.changed(stage_);
        while (stage_.running()) {
            if (wants_frame() && window_.now() >= next_frame_) {
                frame();
            }
            take_inputs();
        }
    }

private:
    bool animated() const { return stage_.running() && !window_.minimised() && stage_.animated(); }
    bool wants_frame() const { return (stale_ && !window_.minimised()) || animated(); }

    /// Waits for the next frame or, with none wanted, for an input; then takes all that are queued.
    void take_inputs() {
        std::optional<Seconds> patience;
        if (wants_frame()) {
            patience = std::max(0.0, next_frame_ - window_.now());
        }
        while (stage_.running()) {
            const bool was_animated = animated();
            const std::optional<Input> input = window_.wait(patience);
            if (!was_animated) {
                // Time spent asleep is owed to nobody.
                clock_ = window_.now();
            }
            if (!input) {
                return;
            }
            handle(*input);
            patience = 0;
        }
    }

    void handle(const Input& input) {
        const auto* key = std::get_if<KeyPressed>(&input);
        const bool fresh_key = key != nullptr && !key->repeat;
        if (fresh_key && key->key == Key::fullscreen) {
            stage_.toggle_fullscreen();
        }
        stage_.resize(window_.size());
        stage_.handle(input);
        if (fresh_key && key->key == Key::paste && stage_.typing_box()) {
            stage_.handle(TextTyped{window_.clipboard()});
        }
        const bool click =
            std::holds_alternative<PointerReleased>(input) || std::holds_alternative<FileDropped>(input);
        unsettled_ += fresh_key || click ? 1 : 0;
        note_change();
    }

    void follow_fullscreen() {
        if (std::exchange(fullscreen_, stage_.fullscreen()) != stage_.fullscreen()) {
            window_.toggle_fullscreen();
            stage_.resize(window_.size());
        }
    }

    void note_change() {
        stale_ = true;
        follow_fullscreen();
        if (const std::optional<std::string> text = stage_.take_copied()) {
            window_.set_clipboard(*text);
        }
        if (stage_.running()) {
            window_.accept_text(stage_.typing_box());
            observer_.changed(stage_);
        }
    }

    void frame() {
        const Seconds now = window_.now();
        lead_ = std::min(lead_ + now - clock_, longest_catch_up);
        clock_ = now;
        next_frame_ = std::max(next_frame_ + frame_length, now + frame_length / 2);
        while (lead_ >= step_length && animated()) {
            stage_.step(step_length);
            lead_ -= step_length;
            note_change();
        }
        if (!animated()) {
            lead_ = 0;
        }
        if (stage_.running()) {
            present();
        }
    }

    void present() {
        const Page page = stage_.compose(lead_);
        window_.present(page.canvas());
        stale_ = false;
        observer_.presented(stage_, page);
        for (; unsettled_ > 0 && stage_.settled(); --unsettled_) {
            observer_.settled();
        }
    }

    Window& window_;
    Stage& stage_;
    Observer& observer_;
    Seconds clock_;    ///< The real time that the steps have been told of.
    Seconds lead_ = 0; ///< How far that is beyond the last step.
    Seconds next_frame_ = 0;
    bool stale_ = true;
    bool fullscreen_ = false;
    int unsettled_ = 1;
};

} // namespace

void run(Window& window, Stage& stage, Observer& observer) {
    Loop(window, stage, observer).run();
}

} // namespace pegs::ui
