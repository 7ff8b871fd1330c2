#pragma once

#include "ui/layout.hpp"
#include "ui/widgets.hpp"

namespace pegs::ui {

/// One of several things of which one is chosen.
struct Option {
    std::string id;
    std::string label;
    std::string icon;
};

/// A button with a picture or several lines on it. The chosen one is gold, and ticked.
Block tile(const Control& control, const Block& content, std::optional<bool> is_chosen = {});

/// Options side by side, as far as they fit. `chosen` may be out of range, if none is.
Block segmented(const std::vector<Option>& options, int chosen, const std::function<void(int)>& choose);

/// The headings of a card's pages. The open one takes the focus when nothing else has it.
Block tabs(const std::vector<Option>& options, int open, const std::function<void(int)>& choose);

/// One of a stepper's two buttons. With nothing to do it is disabled.
struct Step {
    std::string label;
    std::function<void()> press;
};

/// A value between the buttons `ID-less` and `ID-more`.
Block stepper(const std::string& id, const std::string& value, const Step& less, const Step& more);
/// A count from `low` to `high`, whose buttons say "Fewer" and "More".
struct Dial {
    int value;
    int low;
    int high;
    std::function<void(int)> set;
};

/// `stride` tells how far it is from a count to the next one up.
Block stepper(
    const std::string& id, const std::string& text, const Dial& dial,
    int (*stride)(int) = [](int /*count*/) { return 1; });
/// The same for turning through things, with `ID-previous` and `ID-next`.
Block pager(const std::string& id, const Block& between, const Step& previous, const Step& next);

/// A switch, with "On" or "Off" beside it.
Block toggle(Control control, bool on);

/// A whole number from 0 to `last`, chosen by a knob on a track.
struct Slider {
    std::string id;
    std::string label;
    int value = 0;
    int last = 0;
    std::function<void(int)> set; ///< Told only of a value that differs.
    std::string shown;            ///< The value as it is written, if that is not `value`.
};

/// Click it, drag it, or give it the focus and use Left, Right, Home and End. Shift takes longer strides.
Block slider(const Slider& model, Colour fill);

/// Where one of those keys asks the knob to go, which may be beyond an end.
std::optional<int> slid_by(const KeyPressed& input, int value, int last);

/// One line of typing. The scene keeps only the text: the cursor lives with the stage's focus.
struct Field {
    std::string id;
    std::string label;
    std::string text;
    std::string placeholder;
    int longest = 40; ///< In characters.
    std::function<void(std::string)> changed;
    std::function<void()> entered; ///< What Enter does. Without it, Enter moves the focus on.
    bool preferred = false; ///< It is the whole of its dialog: typing replaces its text, with no click first.
};

Block text_field(const Field& field);

} // namespace pegs::ui
