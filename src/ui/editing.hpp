#pragma once

#include "ui/input.hpp"

#include <functional>
#include <string>
#include <string_view>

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

private:
    void move_to(std::size_t offset);
    void erase(const Typable& field, std::size_t from, std::size_t to);
};

} // namespace pegs::ui
