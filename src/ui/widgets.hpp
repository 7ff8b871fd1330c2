#pragma once

#include "ui/text.hpp"

namespace pegs::ui {

enum class ButtonKind {
    main,     ///< Red: the thing to do next.
    resume,   ///< Teal.
    gold,     ///< Help that is on offer.
    paper,    ///< A lesser choice on a card.
    ending,   ///< It ends or removes something, so it lies flat and does not invite.
    on_table, ///< A lesser choice on the wood.
    link,     ///< Bare words on the wood.
};

/// Where a button's words go.
enum class Caption { beside, below, none };

/// How a button is dressed.
struct ButtonStyle {
    ButtonKind kind = ButtonKind::paper;
    std::string icon;   ///< A file's name in assets/icons, without its ending.
    double size = 16;   ///< Of the label.
    std::string detail; ///< Smaller words at the right end.
    Caption caption = Caption::beside;
};

/// Larger words mark a more important button, which is higher where there is room.
constexpr Span button_height(double type_size) {
    return {theme::finger, type_size > 20 ? type_size * 1.5 + 26 : theme::finger};
}

Block button(const Control& control, const ButtonStyle& style = {});
/// Its words keep to one line, and are made smaller or left out where they would not.
Block short_button(const Control& control, const ButtonStyle& style);
Block icon_button(const Control& control, const std::string& icon, ButtonKind kind = ButtonKind::paper);
/// A button with anything on its face.
Block button_with(const Control& control, ButtonKind kind, const Block& face);
/// It is at least a finger each way, and `paint` has to draw it and put its content.
Block pressable(const Control& control, const Block& content,
                std::function<void(Page&, Rect, Look, const Block& content)> paint);

void icon(Page& page, const std::string& name, Point centre, double size, Colour colour);
/// It grows with the text, though less.
Block icon(const std::string& name, double size, Colour colour);
/// A picture that goes with text, and is drawn round a point at a scale.
Block emblem(Size size, std::function<void(Page&, Point centre, double scale)> draw);
/// The same, as large as its box allows. It needs `least` of its size, and wants all of it.
Block figure(Size size, double least, std::function<void(Page&, Point centre, double scale)> draw);
/// An icon, and a block that takes the rest of the row.
Block with_icon(const std::string& name, Colour colour, const Block& block, double size = 24);

/// A rounded box with a border inside its edge.
void framed(Page& page, Rect box, double radius, Colour fill, Colour border, double border_width);
void disc(Page& page, Point centre, double size, Colour fill, Colour border = transparent,
          double border_width = 0);

/// A sheet of paper lying on the table.
Block card(const Block& content, double margin = 18);
/// A sandy ground for a part of a card. One that `warns` is pink, with a red edge.
Block well(const Block& content, bool warns = false);
/// The ground for one line of a list on a card, which may be picked out in a colour.
Block list_row(const Block& content, std::optional<Colour> accent = {});
void put_list_row(Page& page, Rect box, std::optional<Colour> accent);
/// White words on a pill.
Block tag(const std::string& words, Colour fill, double size = 14);

/// A track, filled from the left by `part`.
Block bar(double part, Colour colour, double height = 12);

/// Drawn before the control that it surrounds.
void focus_ring(Page& page, Rect box, double radius);

/// What `put_screen` has within its margins.
Rect screen_room(const Page& page);
/// Fills the page within its margins, and scrolls all of it if there is no other way.
void put_screen(Page& page, const Block& content, Size most = {1240, 1400});
/// Dims the scene below and lays a card in the middle, as large as `size` if there is room, and higher if it
/// must be. The body scrolls between the head and the foot, unless it is one that grows and sees to that
/// itself.
void put_dialog(Page& page, Size size, const Block& head, const Block& body, const Block& foot);

} // namespace pegs::ui
