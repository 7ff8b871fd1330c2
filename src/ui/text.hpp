#pragma once

#include "base/text.hpp"
#include "ui/page.hpp"
#include "ui/theme.hpp"

namespace pegs::ui {

/// How words are set.
struct TextStyle {
    Font font = theme::body();
    Colour colour = theme::ink;
    Align align = Align::left;
};

constexpr TextStyle centred(Font font, Colour colour = theme::ink) {
    return {font, colour, Align::centre};
}

constexpr TextStyle flush_right(Font font, Colour colour = theme::ink) {
    return {font, colour, Align::right};
}

/// For remarks and captions.
constexpr TextStyle small_print{theme::body(15), theme::soft_ink};

/// Cut with an ellipsis if it would not fit, keeping a short number at its end. Larger text cuts no more,
/// since it can shrink again.
std::string cut_to_width(const Page& page, std::string text, Font font, double width);

/// One line in the middle of the box's height. Words too long for it shrink a little, then end in an
/// ellipsis. Returns the part of the box that they take.
Rect label(Page& page, std::string text, Rect box, TextStyle style);
/// The label that names the screen.
Rect heading(Page& page, const std::string& text, Rect box, TextStyle style);

/// Breaks at spaces, so that each line fits the width if its words do.
std::vector<std::string> wrap(const Page& page, std::string_view text, Font font, double width);

/// Where lines that do not fill their box go.
enum class Hang { top, middle };

/// Wrapped lines, shrunk until they fit.
void paragraph(Page& page, std::string_view text, Rect box, TextStyle style, Hang hang = Hang::middle);

} // namespace pegs::ui
