#pragma once

#include "base/text.hpp"
#include "ui/layout.hpp"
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
/// For figures that are part of a picture: the style's size is taken as it is, unless that is too wide.
void inscribe(Page& page, std::string text, Rect box, TextStyle style);

/// The height of one line.
double line_height(const Page& page, Font font);

/// Lines that wrap, and are never cut. A word too long for a line makes them smaller, and at last is broken.
Block text(std::string words, TextStyle style = {});
/// The words that name the screen.
Block heading(const std::string& words, TextStyle style);
/// A `label`, for words of the players' own that may be of any length.
Block name(std::string words, TextStyle style);
/// A `label` that needs its whole width.
Block line(std::string words, TextStyle style);

} // namespace pegs::ui
