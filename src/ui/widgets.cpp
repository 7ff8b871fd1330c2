#include "ui/widgets.hpp"

namespace pegs::ui {
namespace {

constexpr double button_lip = 4;
constexpr double display_from_size = 19;
constexpr double tag_height = 24;
constexpr Font tag_font = theme::bold(14);

/// The parts of a button: a face, on a lip that it sinks into when pressed.
struct ButtonPaint {
    Panel face;
    Colour lip = transparent;
    Colour ink = theme::ink;
};

ButtonPaint solid_paint(Colour colour, Look look) {
    const Colour base = look.hovered ? darker(colour, 0.14) : colour;
    return {{.fill = lighter(base, 0.05),
             .fill_bottom = darker(base, 0.05),
             .border = look.hovered ? theme::gold : white.faded(0.2),
             .border_width = look.hovered ? 2.5 : 1.5},
            darker(colour, 0.42),
            white};
}

ButtonPaint wood_paint(bool always_framed, Look look, bool enabled) {
    const bool framed = always_framed || look.hovered || look.focused;
    const double shade = look.hovered ? 0.75 : 0.42;
    return {{.fill = look.focused ? Colour{0x3F2617} : theme::night.faded(framed ? shade : 0),
             .border = look.hovered ? theme::gold : theme::tan.faded(framed ? 0.5 : 0),
             .border_width = look.hovered ? 2.0 : 1.3},
            transparent,
            theme::cream.faded(enabled ? 1 : 0.6)};
}

ButtonPaint button_paint(ButtonKind kind, Look look, bool enabled) {
    if (kind == ButtonKind::on_table || kind == ButtonKind::link) {
        return wood_paint(kind == ButtonKind::on_table, look, enabled);
    }
    if (!enabled) {
        return {{.fill = {0xE7DECD}, .border = {0xD3C7B0}, .border_width = 1.5}, transparent, {0x66584A}};
    }
    switch (kind) {
    case ButtonKind::main:
        return solid_paint(theme::red, look);
    case ButtonKind::resume:
        return solid_paint(theme::teal, look);
    case ButtonKind::gold:
        return {{.fill = lighter({0xFFDC78}, look.hovered ? 0.35 : 0),
                 .fill_bottom = theme::gold,
                 .border = theme::gold_edge,
                 .border_width = look.hovered ? 2.0 : 0},
                theme::gold_edge};
    default:
        return {{.fill = look.hovered ? Colour{0xFFF3C9} : Colour{0xFFFDF6},
                 .fill_bottom = look.hovered ? Colour{0xFBE3A2} : Colour{0xF8EDD5},
                 .border = look.hovered ? theme::gold_edge : theme::paper_edge,
                 .border_width = look.hovered ? 2.0 : 1.3},
                theme::paper_edge};
    }
}

void button_words(Page& page, Rect face, const std::string& text, const ButtonStyle& style, Colour ink) {
    const Font font = style.size >= display_from_size ? theme::display(style.size) : theme::bold(style.size);
    const double icon_size = std::max(22.0, style.size * 1.12);
    if (text.empty()) {
        icon(page, style.icon, face.centre(), icon_size, ink);
        return;
    }
    const double icon_room = style.icon.empty() ? 0 : icon_size + style.size * 0.38;
    Rect room = face.inset(style.detail.empty() ? 8 : 18, 0);
    const double wanted = std::min(room.w, icon_room + page.width(text, font) + 1);
    Rect words = style.detail.empty() ? room.centred(wanted, room.h) : room.cut_left(wanted, 14);
    if (!style.icon.empty()) {
        icon(page, style.icon, words.cut_left(icon_size, icon_room - icon_size).centre(), icon_size, ink);
    }
    label(page, text, words, {font, ink});
    if (!style.detail.empty()) {
        label(page, style.detail, room, flush_right(theme::body(), ink));
    }
}

} // namespace

void button(Page& page, const Control& control, const ButtonStyle& style) {
    const Look look = page.add(control);
    ButtonPaint paint = button_paint(style.kind, look, control.enabled);
    const double radius = control.box.h > theme::finger ? 16 : 12;
    Rect face = control.box;
    const Rect lip = face.moved(0, button_lip / 2).inset(0, button_lip / 2);
    face.h -= button_lip;
    const bool has_lip = paint.lip != transparent;
    if (look.focused) {
        focus_ring(page, has_lip ? control.box : face.moved(0, button_lip / 2), radius);
    }
    if (has_lip) {
        page.draw(Panel{lip, radius, paint.lip});
        face.y += look.pressed ? button_lip : 0;
    } else {
        face.y += look.pressed ? button_lip : button_lip / 2;
    }
    paint.face.box = face;
    paint.face.radius = radius;
    page.draw(paint.face);
    button_words(page, face, style.icon_only ? "" : control.label, style, paint.ink);
}

void icon(Page& page, const std::string& name, Point centre, double size, Colour colour) {
    page.draw(Image{"icons/" + name + ".svg", Rect::around(centre, size, size), colour});
}

void framed(Page& page, Rect box, double radius, Colour fill, Colour border, double border_width) {
    page.draw(Panel{box, radius, fill, std::nullopt, border, border_width});
}

void disc(Page& page, Point centre, double size, Colour fill, Colour border, double border_width) {
    framed(page, Rect::around(centre, size, size), size / 2, fill, border, border_width);
}

void card(Page& page, Rect box, double radius) {
    page.draw(Shadow{box.moved(0, 7).inset(-2), radius + 2, 9, draw::shade.faded(0.45)});
    page.draw(Panel{{box.x, box.bottom() - 2 * radius, box.w, 2 * radius + 4}, radius, theme::paper_edge});
    page.draw(Panel{box, radius, theme::paper, theme::paper_shade});
}

void callout(Page& page, Rect box, bool warns, double radius) {
    framed(page, box, radius, warns ? Colour{0xFDE9DD} : theme::sand, warns ? theme::red : transparent, 2);
}

Rect well(Page& page, Rect box, double radius) {
    page.draw(Panel{box, radius, theme::sand});
    return box;
}

void list_row(Page& page, Rect box) {
    framed(page, box, 12, white.faded(0.6), theme::divider, 1.2);
}

void tag(Page& page, const std::string& text, Point left, Colour fill) {
    const Rect box{left.x, left.y - tag_height / 2, tag_width(page, text), tag_height};
    page.draw(Panel{box, box.h / 2, fill});
    label(page, text, box, centred(tag_font, white));
}

double tag_width(const Page& page, const std::string& text) {
    return page.width(text, tag_font) + tag_height;
}

void bar(Page& page, Rect box, double part, Colour colour) {
    page.draw(Panel{box, box.h / 2, theme::track});
    if (part > 0) {
        box.w = std::lerp(box.h, box.w, part);
        page.draw(Panel{box, box.h / 2, lighter(colour, 0.12), darker(colour, 0.12)});
    }
}

void focus_ring(Page& page, Rect box, double radius) {
    constexpr double reach = 7;
    framed(page, box.inset(-reach), radius + reach, transparent, white, reach);
    framed(page, box.inset(-reach), radius + reach, transparent, theme::focus, 4);
}

Rect dialog(Page& page, Size size) {
    page.draw(Panel{.box = page.area(), .fill = theme::night.faded(0.62)});
    const Rect box = page.area().centred(size.w, size.h);
    card(page, box, 24);
    return box.inset(28, 24);
}

} // namespace pegs::ui
