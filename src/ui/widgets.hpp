#pragma once

#include "ui/text.hpp"

namespace pegs::ui {

enum class ButtonKind {
    main,     ///< Red: the thing to do next.
    resume,   ///< Teal.
    gold,     ///< Help that is on offer.
    paper,    ///< A lesser choice on a card.
    on_table, ///< A lesser choice on the wood.
    link,     ///< Bare words on the wood.
};

/// How a button is dressed.
struct ButtonStyle {
    ButtonKind kind = ButtonKind::paper;
    std::string icon;   ///< A file's name in assets/icons, without its ending.
    double size = 16;   ///< Of the label.
    std::string detail; ///< Smaller words at the right end.
    bool icon_only = false;
};

void button(Page& page, const Control& control, const ButtonStyle& style);

void icon(Page& page, const std::string& name, Point centre, double size, Colour colour);

/// A rounded box with a border inside its edge.
void framed(Page& page, Rect box, double radius, Colour fill, Colour border, double border_width);
void disc(Page& page, Point centre, double size, Colour fill, Colour border = transparent,
          double border_width = 0);

/// A sheet of paper lying on the table.
void card(Page& page, Rect box, double radius = 20);

/// The ground for a few words on a card. One that `warns` is pink, with a red edge.
void callout(Page& page, Rect box, bool warns, double radius = 14);
/// A sandy ground for a part of a card. Returns the same box.
Rect well(Page& page, Rect box, double radius);

/// The ground for one line of a list on a card.
void list_row(Page& page, Rect box);

/// White words on a pill, whose left end is at `left`.
void tag(Page& page, const std::string& text, Point left, Colour fill);
double tag_width(const Page& page, const std::string& text);

/// A track, filled from the left by `part`.
void bar(Page& page, Rect box, double part, Colour colour);

/// Drawn before the control that it surrounds.
void focus_ring(Page& page, Rect box, double radius);

/// Dims the scene below and lays a card in the middle. Returns the room inside it.
Rect dialog(Page& page, Size size);

} // namespace pegs::ui
