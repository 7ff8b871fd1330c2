#pragma once

#include "ui/canvas.hpp"
#include "ui/input.hpp"
#include "ui/theme.hpp"
#include "ui/tween.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace pegs::ui {

/// What a control that takes typing tells the stage.
struct Typable {
    std::string text;
    int longest = 0;
    std::function<void(std::string)> changed;
    /// The offset in the text that is drawn nearest to a place across the page.
    std::function<std::size_t(double)> offset_at;
    bool right_to_left = false;
    double scroll = 0;
    double type_size = 0;
};

/// The state of the field that is being typed in. The text itself is the scene's.
struct Editing {
    std::string id;
    std::size_t cursor = 0; ///< In bytes.
    bool all_selected = false;
    std::string composition; ///< What an input method has not yet committed.
    double scroll = 0;       ///< How much of the text is hidden to the left, in units.

    /// Puts what is printable and fits at the cursor, or in place of the selection.
    void insert(const Typable& field, std::string_view typed);
    /// Moves the cursor, selects or erases. Other keys do nothing.
    void press(const Typable& field, Key key);
    bool operator==(const Editing&) const = default;

private:
    void move_to(std::size_t offset);
    void erase(const Typable& field, std::size_t from, std::size_t to);
};

/// How far a drag has got.
enum class Drag { begins, moves, ends, given_up };

/// What a control is, for those who cannot see it.
struct Meaning {
    /// A `step` changes the value that is its context.
    enum class Role { button, step, choice, toggle, slider, surface };

    Role role = Role::button;
    int value = 0; ///< 1 for a choice that is made or a toggle that is on, or else a slider's place.
    int last = 0;
    std::string context; ///< What the eye takes from round about, such as whose button it is.
};

/// Words on the page, uncut, and how many controls come before them.
struct Reading {
    std::string text;
    std::size_t place = 0;
    Rect box;
};

/// A part of the page that has more in it than it shows.
struct Scroller {
    std::string key;
    Rect view;
    double offset = 0;   ///< How much is hidden above.
    double overflow = 0; ///< How much is hidden in all.

    /// Downwards if `way` is positive.
    bool can_move(double way) const { return way > 0 ? offset < overflow - 0.5 : offset > 0.5; }
    /// The nearest offset that shows a box, or else its top.
    double offset_for(Rect box) const {
        const Rect wanted = box.inset(0, -std::clamp((view.h - box.h) / 2, 0.0, 10.0));
        const double by = std::min(wanted.y - view.y, std::max(0.0, wanted.bottom() - view.bottom()));
        return std::clamp(offset + by, 0.0, overflow);
    }
    bool operator==(const Scroller&) const = default;
};

/// How far each of a scene's scrollers has been moved, by key.
using Offsets = std::map<std::string, double>;

/// Something that can be clicked, or focused and pressed.
struct Control {
    std::string id;
    std::string label;
    std::function<void()> press;
    bool enabled = true;
    bool preferred = false;           ///< Takes the focus when nothing else has it.
    std::function<bool(Point)> shape; ///< For a control that does not fill its box.
    std::optional<Typable> typable;   ///< For a text field.
    /// Takes the place of `press` for the pointer, which it follows anywhere until the button comes up.
    std::function<void(Point, Drag)> drag;
    /// Offered the keys that the scene leaves, while it has the focus. Returns whether it took one.
    std::function<bool(const KeyPressed&)> key;
    /// If it is smaller than a finger, it takes the taps that land around it, even on a neighbour.
    bool attracts = false;
    Meaning meaning;
    Rect box;
    /// The page sets this for a control in a part that scrolls.
    std::optional<Scroller> scroller;

    /// The part that has not been scrolled out of sight.
    Rect seen() const { return scroller ? box.overlap(scroller->view) : box; }
    bool in_view() const { return seen().h > box.h - 0.5; }
};

/// A place that answers a click, though it is no control and takes no focus.
struct Spot {
    Rect box;
    std::function<void(Point)> tap;
};

/// The same control, as one of several of which some are chosen.
inline Control choice(Control control, bool chosen) {
    control.meaning.role = Meaning::Role::choice;
    control.meaning.value = chosen ? 1 : 0;
    return control;
}

inline Control described(Control control, std::string context) {
    control.meaning.context = std::move(context);
    return control;
}

/// The same control, which takes the focus when nothing else has it.
inline Control preferred(Control control) {
    control.preferred = true;
    return control;
}

/// The ids of the controls that the player is attending to.
struct Attention {
    std::string hovered;
    std::string pressed;
    std::string focused;
    std::optional<Editing> editing;
    std::shared_ptr<Offsets> offsets = std::make_shared<Offsets>();

    bool operator==(const Attention&) const = default;
};

/// How a control should be drawn.
struct Look {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
};

/// What the player has asked for, to make every page easier on the eye.
struct Comfort {
    double text_scale = 1;
    bool reduced_motion = false;
    bool high_contrast = false;
    bool lifeless = false; ///< Nothing stirs by itself.
    int set = 0;           ///< Which of the scenes' sets of art they are to use.

    bool operator==(const Comfort&) const = default;
};

/// The same mark in the high-contrast look, on a page of this size.
Mark in_high_contrast(Mark mark, Size page);

/// What a scene composes: marks and controls together, so that what is seen is what is hit.
class Page {
public:
    Page(Size size, const Ruler& ruler, Seconds now = 0, Attention attention = {}, Comfort comfort = {})
        : canvas_{size, {}}, ruler_(&ruler), now_(now), attention_(std::move(attention)), comfort_(comfort) {}

    Size size() const { return canvas_.size; }
    Rect area() const { return {0, 0, size().w, size().h}; }
    /// The scene's time at this frame, which may lie between two steps.
    Seconds now() const { return now_; }
    const Comfort& comfort() const { return comfort_; }
    double text_scale() const { return comfort_.text_scale; }
    bool high_contrast() const { return comfort_.high_contrast; }
    /// Nothing may tumble, bounce, slide or pulse.
    bool reduced_motion() const { return comfort_.reduced_motion; }

    bool upright() const { return size().h > size().w; }
    /// The first on a phone and the second on a page with all the room it needs, and gradually between.
    double by_room(double snug, double roomy) const {
        const double room = std::min((size().w - 360) / 600, (size().h - 400) / 320);
        return std::lerp(snug, roomy, std::pow(std::clamp(room, 0.0, 1.0), 1.5));
    }
    /// Gaps, margins and type are given for a roomy page, and these fit them to this one.
    double spaced(double gap) const { return std::round(gap * by_room(0.5, 1)); }
    double finger() const { return std::round(by_room(theme::finger, 52)); }
    /// Headings are large already, so they grow by no more than other text does.
    Font enlarged(Font font) const {
        const double usual = std::lerp(theme::smallest_type, font.size, by_room(0.6, 1));
        font.size = std::round(usual + (text_scale() - 1) * std::min(usual, 18.0));
        return font;
    }
    /// The room that `label` wants for these words.
    double width(std::string_view text, Font font) const { return ruler_->width(text, enlarged(font)); }
    const Ruler& ruler() const { return *ruler_; }
    /// Null unless this field is being typed in.
    const Editing* editing(std::string_view id) const {
        return attention_.editing && attention_.editing->id == id ? &*attention_.editing : nullptr;
    }

    void draw(Mark mark) {
        if (const auto* clip = std::get_if<Clip>(&mark)) {
            clip_ = clip->box;
        }
        canvas_.marks.push_back(high_contrast() ? in_high_contrast(std::move(mark), size())
                                                : std::move(mark));
    }
    /// The box that marks are now confined to.
    std::optional<Rect> clip() const { return clip_; }

    /// Whether any of a box can be seen.
    bool shows(Rect box) const { return box.overlaps(clip_.value_or(area())); }

    /// What `put` draws and offers is seen and reached only in the scroller's view.
    void scrolling(const Scroller& scroller, const std::function<void()>& put) {
        scrollers_.push_back(scroller);
        scroller_ = scroller;
        draw(Clip{scroller.view});
        put();
        draw(Clip{});
        scroller_.reset();
    }
    /// Set while a scroller's content is measured and put: any scroller in it is as long as its own content.
    bool unrolled = false;
    /// The one that is being filled.
    const std::optional<Scroller>& scroller() const { return scroller_; }
    const std::shared_ptr<Offsets>& offsets() const { return attention_.offsets; }

    void on_tap(Rect box, std::function<void(Point)> tap) {
        spots_.push_back({box.overlap(clip_.value_or(area())), std::move(tap)});
    }
    Look add(Control control, Rect box) {
        control.box = box;
        control.scroller = scroller_;
        const bool hovered = control.enabled && control.id == attention_.hovered;
        const Look look{hovered, hovered && control.id == attention_.pressed,
                        control.id == attention_.focused};
        controls_.push_back(std::move(control));
        return look;
    }

    /// Notes words for a screen reader, unless they only repeat a control's label. A row is read from the
    /// left.
    void read_out(std::string text, Rect box) {
        if (hushed_ || text.empty() || (!controls_.empty() && controls_.back().label == text)) {
            return;
        }
        const auto follows = [&](const Reading& other) {
            return other.place == controls_.size() && other.box.x >= box.centre().x &&
                   std::abs(other.box.centre().y - box.centre().y) < std::min(other.box.h, box.h) / 2;
        };
        const auto place = std::find_if_not(readings_.rbegin(), readings_.rend(), follows).base();
        readings_.insert(place, {std::move(text), controls_.size(), box});
    }

    /// Has one phrase read, or none, for all that `put` writes, where the eye makes sense of scattered parts.
    void read_as(std::string phrase, const std::function<void()>& put) {
        read_out(std::move(phrase), {});
        const bool was_hushed = std::exchange(hushed_, true);
        put();
        hushed_ = was_hushed;
    }

    /// Characters may stir by themselves. See `Scene::has_life`.
    bool lively = false;
    /// What the screen is called. `ui::heading` sets it.
    std::string title;
    /// A chart's figures for a screen reader, with the headings in the first row.
    std::vector<std::vector<std::string>> table;

    /// Starts a page on top of this one's picture, leaving its controls behind.
    Page overlay(Seconds now, Attention attention) && {
        Page page(size(), *ruler_, now, std::move(attention), comfort_);
        page.canvas_ = std::move(canvas_);
        return page;
    }

    const Canvas& canvas() const { return canvas_; }
    const std::vector<Control>& controls() const { return controls_; }
    const std::vector<Reading>& readings() const { return readings_; }
    const std::vector<Scroller>& scrollers() const { return scrollers_; }
    const std::vector<Spot>& spots() const { return spots_; }

private:
    Canvas canvas_;
    std::vector<Control> controls_;
    std::vector<Reading> readings_;
    std::vector<Scroller> scrollers_;
    std::optional<Scroller> scroller_;
    std::vector<Spot> spots_;
    bool hushed_ = false;
    const Ruler* ruler_;
    Seconds now_;
    Attention attention_;
    Comfort comfort_;
    std::optional<Rect> clip_;
};

/// Each of these finds an enabled control, or returns null.
const Control* find_enabled(std::span<const Control> controls, std::string_view id);
const Control* control_at(std::span<const Control> controls, Point at);
const Control* control_under_finger(std::span<const Control> controls, Point at);
const Control* first_focus(std::span<const Control> controls);
/// The next in the order they were added (`step` 1) or the one before (-1), going round.
const Control* next_in_order(std::span<const Control> controls, std::string_view id, int step);
/// The nearest that lies in a direction, such as {0, 1} for down.
const Control* next_towards(std::span<const Control> controls, std::string_view id, Point direction);
/// Where an arrow or Tab takes the focus. `in_turn`: Up and Down go by order, and not by place.
const Control* focus_after(const KeyPressed& input, std::span<const Control> controls, std::string_view id,
                           bool in_turn);

} // namespace pegs::ui
