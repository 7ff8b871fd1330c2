#pragma once

#include "ui/browser.hpp"
#include "ui/notices.hpp"
#include "ui/scene.hpp"
#include "ui/scrolling.hpp"

#include <memory>
#include <utility>

namespace pegs::ui {

/// Words for those who cannot see the screen, or cannot read it.
struct Sentence {
    std::string text;
    bool for_readers = true; ///< For a screen reader as well as the voice.
    bool interrupts = false; ///< It is the first since the player acted, so any before it are stale.
};

/// What the stage tells its owner, and asks of it.
struct StageHooks {
    std::function<void()> fullscreen_toggled = [] {};
    std::function<void(const std::string& path)> file_dropped = [](const std::string& /*path*/) {};
    std::function<void(const std::string& text)> link_pasted = [](const std::string& /*text*/) {};
    /// An input or a step has been handled, and the stack is about to change if it was asked to.
    std::function<void()> handled = [] {};
    /// Work on another thread must end, waking the loop, before an input has played out.
    std::function<bool()> work_pending = [] { return false; };
    std::function<void(const Sentence&)> said = [](const Sentence& /*sentence*/) {};
};

constexpr Seconds longest_life = 10;

/// The stack of scenes, with the pointer and the focus that work the top one.
class Stage {
public:
    explicit Stage(const Ruler& ruler, std::optional<Browser> browser = {})
        : ruler_(&ruler), browser_(std::move(browser)) {}

    /// Nothing on a desktop.
    const std::optional<Browser>& browser() const { return browser_; }

    void set_hooks(StageHooks hooks) { hooks_ = std::move(hooks); }

    /// Changes to the stack wait until the input or step that asked for them is over, so a scene may
    /// close itself.
    void push(std::unique_ptr<Scene> scene) { arriving_.push_back(std::move(scene)); }
    void pop() { leaving_ = std::min(leaving_ + 1, layers_.size()); }
    /// Closes every scene and opens this one.
    void show(std::unique_ptr<Scene> scene);
    void quit();
    void apply_changes();

    bool running() const { return !layers_.empty(); }
    const Scene& top() const { return *layers_.back().scene; }
    /// The first scene of the stack, and how many have had that place.
    const Scene& bottom() const { return *layers_.front().scene; }
    int scenes_shown() const { return scenes_shown_; }
    int depth() const { return count_of(layers_); }
    /// The ids of the control that has the focus, and of the field that is being typed in, or else nothing.
    const std::string& focus() const { return layers_.back().focus; }
    std::string field() const { return editing_ ? editing_->id : ""; }

    void resize(Size window) { reflowed_ = std::exchange(window_, window) != window || reflowed_; }
    double scale() const { return page_scale(window_); }
    const Comfort& comfort() const { return comfort_; }
    void set_comfort(Comfort comfort) {
        reflowed_ = std::exchange(comfort_, comfort) != comfort || reflowed_;
    }
    /// Whether the window should fill the screen. The loop sees to it.
    bool fullscreen() const { return fullscreen_; }
    void set_fullscreen(bool fullscreen) { fullscreen_ = fullscreen; }
    /// The same at the player's key, of which the owner is told.
    void toggle_fullscreen() {
        fullscreen_ = !fullscreen_;
        hooks_.fullscreen_toggled();
    }
    void handle(const Input& input);
    void step(Seconds length);
    /// The picture `lead` seconds after the last step, with the top scene's controls.
    Page compose(Seconds lead = 0);

    /// Shows a sentence for a while, in nobody's way.
    void notify(Notice notice);
    /// Has a screen reader say a sentence. The loop takes it there.
    void say(std::string_view sentence);
    /// The same for what a screen reader finds out for itself, and only the voice has to be told.
    void voice(std::string_view sentence);
    std::vector<Sentence> take_said() { return std::exchange(said_, {}); }
    /// The picture changes with time, and more than by characters who wait.
    bool moving() const { return top().animated() || notices_.showing() || swipe_.moving(); }
    /// It ends soon after the last input, so that a game that is left alone costs nothing.
    bool lively() const {
        return top().has_life() && !comfort_.reduced_motion && !comfort_.lifeless && quiet_ < longest_life;
    }
    bool animated() const { return moving() || lively(); }

    bool settled() const { return top().settled() && !hooks_.work_pending(); }

    /// Asks for text to be put on the clipboard. The loop takes it there.
    void copy(std::string text) { copied_ = std::move(text); }
    std::optional<std::string> take_copied() { return std::exchange(copied_, std::nullopt); }
    /// The same to paste what is there, and to have the desktop open a file.
    void paste() { pasting_ = true; }
    bool take_pasting() { return std::exchange(pasting_, false); }
    void open_file(std::string path) { to_open_ = std::move(path); }
    std::optional<std::string> take_file_to_open() { return std::exchange(to_open_, std::nullopt); }
    /// Where in the window the field is that is being typed in, if one is.
    std::optional<Rect> typing_box();

private:
    struct Layer {
        std::unique_ptr<Scene> scene;
        std::string focus;
        std::shared_ptr<Offsets> offsets = std::make_shared<Offsets>();
    };

    Size page_size() const { return {window_.w / scale(), window_.h / scale()}; }
    Attention attention() const;
    Page compose_layers(Seconds lead, const Attention& attention);
    Page survey();
    void settle(const Page& page);
    std::string id_under_pointer(const Page& page) const;
    const Control* typed_in(const Page& page) const;
    void begin_typing(const Page& page);
    void focus_on(const Control& control);
    void press(const Control& control);
    /// Returns whether the pointer holds a control that can be dragged.
    bool drag(Drag phase);
    void click();
    /// Tells the voice of a control that the keys have come to.
    void introduce(const Control& control);
    /// Tells it all the words on a page.
    void read_out(const Page& page);
    void navigate(const KeyPressed& input, const Page& page);
    void edit(const KeyPressed& input, const Page& page, const Control& control);
    void on(const PointerMoved& input);
    void on(const PointerPressed& input);
    void on(const PointerReleased& input);
    void on(const PointerLeft& /*input*/) { pointer_.reset(); }
    void on(const PointerTaken& /*input*/);
    void on(const KeyPressed& input);
    void on(const WheelTurned& input);
    void on(const TextTyped& input);
    void on(const TextPasted& input);
    void on(const TextComposed& input);
    void on(const ControlFocused& input);
    void on(const ControlPressed& input);
    void on(const ControlFilled& input);
    void on(const FileDropped& input) const { hooks_.file_dropped(input.path); }
    void on(const WindowChanged& /*input*/) {}
    void on(const Woken& /*input*/) {}
    void on(const CloseRequested& /*input*/) { quit(); }

    const Ruler* ruler_;
    std::optional<Browser> browser_;
    StageHooks hooks_;
    Size window_{960, 720};
    bool reflowed_ = false; ///< The focus may have been pushed out of sight.
    Comfort comfort_;
    bool fullscreen_ = false;
    std::vector<Layer> layers_;
    std::vector<std::unique_ptr<Scene>> arriving_;
    std::size_t leaving_ = 0;
    int scenes_shown_ = 0;
    bool top_is_new_ = false;

    std::optional<Point> pointer_;
    std::optional<std::string> pressed_; ///< Empty for a press on no control.
    std::string hovered_;
    Swipe swipe_;
    /// Where a finger came down on a slider in a list, until it shows which of the two it means to move.
    std::optional<Point> undecided_;
    bool by_finger_ = false;
    Seconds quiet_ = 0; ///< Since the player last did anything.
    bool keyboard_in_use_ = false;
    std::optional<Editing> editing_;
    std::optional<std::string> copied_;
    bool pasting_ = false;
    std::optional<std::string> to_open_;
    std::vector<Sentence> said_;
    bool prompted_ = false; ///< The player has done something since the last sentence.
    Notices notices_;
};

} // namespace pegs::ui
