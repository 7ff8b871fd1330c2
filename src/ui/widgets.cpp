#include "ui/widgets.hpp"

namespace pegs::ui {
namespace {

constexpr Size screen_margin{18, 16};
constexpr double button_lip = 4;
constexpr double display_from_size = 19;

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
    case ButtonKind::ending:
        return {{.fill = theme::soft_ink.faded(look.hovered ? 0.12 : 0),
                 .border = theme::soft_ink,
                 .border_width = 1.3},
                transparent,
                theme::soft_ink};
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

Block button_words(const std::string& label, const ButtonStyle& style, Colour ink) {
    const Font font = style.size >= display_from_size ? theme::display(style.size) : theme::bold(style.size);
    Block picture = only_if(!style.icon.empty(), icon(style.icon, std::max(22.0, style.size * 1.12), ink));
    if (style.caption == Caption::none) {
        return picture;
    }
    if (style.caption == Caption::below) {
        return column({picture, text(label, centred(theme::bold(13), ink))}).padded(6, 0).middle();
    }
    const Block words = row({picture, text(label, centred(font, ink)).grown()}, style.size * 0.5).centre();
    if (style.detail.empty()) {
        return words.padded(14, 0);
    }
    return flow({words, text(style.detail, flush_right(theme::body(), ink)).grown()}, 14).padded(18, 0);
}

void put_card(Page& page, Rect box) {
    const double radius = page.by_room(14, 22);
    page.draw(Shadow{box.moved(0, 7).inset(-2), radius + 2, 9, draw::shade.faded(0.45)});
    page.draw(Panel{{box.x, box.bottom() - 2 * radius, box.w, 2 * radius + 4}, radius, theme::paper_edge});
    page.draw(Panel{box, radius, theme::paper, theme::paper_shade});
}

double emblem_scale(const Page& page) {
    return page.by_room(0.88, 1) * (1 + page.text_scale()) / 2;
}

} // namespace

Block pressable(const Control& control, const Block& content,
                std::function<void(Page&, Rect, Look, const Block&)> paint) {
    const auto fingered = [](const Page& page, Span span) {
        return Span{std::max(span.least, page.finger()), std::max(span.wanted, page.finger())};
    };
    return {[=](const Page& page) { return fingered(page, content.width(page)); },
            [=](const Page& page, double width) {
                // Large text needs more air, or it touches the signs at a button's corners.
                const double air = 14 * (page.text_scale() - 1);
                const Span inside = content.height(page, width);
                return fingered(page, {inside.least + air, inside.wanted + air});
            },
            [=, paint = std::move(paint)](Page& page, Rect box) {
                paint(page, box, page.add(control, box), content);
            }};
}

Block button_with(const Control& control, ButtonKind kind, const Block& face) {
    const auto paint = [kind, enabled = control.enabled](Page& page, Rect box, Look look,
                                                         const Block& content) {
        ButtonPaint parts = button_paint(kind, look, enabled);
        const double radius = box.h > 54 ? 16 : 12;
        const bool has_lip = parts.lip != transparent;
        Rect top = box.inset(0, button_lip / 2);
        if (look.focused) {
            focus_ring(page, has_lip ? box : top, radius);
        }
        if (has_lip) {
            page.draw(Panel{top.moved(0, button_lip / 2), radius, parts.lip});
        }
        if (look.pressed || has_lip) {
            top.y += look.pressed ? button_lip / 2 : -button_lip / 2;
        }
        parts.face.box = top;
        parts.face.radius = radius;
        // In high contrast an outline would make it look ready.
        if (enabled || !page.high_contrast()) {
            page.draw(parts.face);
        }
        content.put(page, top.inset(0, -button_lip / 2));
    };
    return pressable(control, face.padded(0, 6), paint);
}

Block button(const Control& control, const ButtonStyle& style) {
    const Colour ink = button_paint(style.kind, {}, control.enabled).ink;
    const Block block = button_with(control, style.kind, button_words(control.label, style, ink));
    return block.tall(button_height(style.size));
}

Block short_button(const Control& control, const ButtonStyle& style) {
    const Colour ink = button_paint(style.kind, {}, control.enabled).ink;
    const Block picture = icon(style.icon, style.size * 1.12, ink);
    const auto words = [&](double size) { return line(control.label, centred(theme::display(size), ink)); };
    const Block face = fitting({row({picture, words(style.size)}, 14).centre(), words(style.size),
                                words(display_from_size), picture});
    return button_with(control, style.kind, one_of({face, words(style.size).sized({})}, 0).padded(14, 0))
        .tall(button_height(style.size));
}

Block icon_button(const Control& control, const std::string& icon, ButtonKind kind) {
    return button(control, {.kind = kind, .icon = icon, .caption = Caption::none});
}

Block emblem(Size size, std::function<void(Page&, Point, double)> draw) {
    return {[size](const Page& page) { return Span{size.w * emblem_scale(page)}; },
            [size](const Page& page, double /*width*/) { return Span{size.h * emblem_scale(page)}; },
            [draw = std::move(draw)](Page& page, Rect box) { draw(page, box.centre(), emblem_scale(page)); }};
}

Block figure(Size size, double least, std::function<void(Page&, Point, double)> draw) {
    const auto height = [=](const Page& /*page*/, double width) {
        return Span{size.h * least, size.h * std::clamp(width / size.w, least, 1.0)};
    };
    return {[=](const Page& /*page*/) {
                return Span{size.w * least, size.w};
            },
            height,
            [size, draw = std::move(draw)](Page& page, Rect box) {
                if (page.shows(box)) {
                    draw(page, box.centre(), box.fitted(size).w / size.w);
                }
            }};
}

Block icon(const std::string& name, double size, Colour colour) {
    return emblem({size, size}, [=](Page& page, Point centre, double scale) {
        icon(page, name, centre, std::round(size * scale), colour);
    });
}

Block with_icon(const std::string& name, Colour colour, const Block& block, double size) {
    return row({icon(name, size, colour), block.grown()}, 12);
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

Block card(const Block& content, double margin) {
    return content.padded(margin, margin).on(put_card);
}

Block well(const Block& content, bool warns) {
    return content.padded(16, 9).on([warns](Page& page, Rect box) {
        framed(page, box, 14, warns ? Colour{0xFDE9DD} : theme::sand, warns ? theme::red : transparent, 2);
    });
}

void put_list_row(Page& page, Rect box, std::optional<Colour> accent) {
    framed(page, box, std::min(12.0, box.h / 3), accent ? lighter(*accent, 0.88) : lighter(theme::paper, 0.6),
           accent ? darker(*accent, 0.15) : theme::divider, accent ? 2.5 : 1.2);
}

Block list_row(const Block& content, std::optional<Colour> accent) {
    return content.padded(12, 4).on([accent](Page& page, Rect box) { put_list_row(page, box, accent); });
}

Block tag(const std::string& words, Colour fill, double size) {
    return line(words, centred(theme::bold(size), white)).padded(12, 2).on([fill](Page& page, Rect box) {
        page.draw(Panel{box, box.h / 2, fill});
    });
}

Block bar(double part, Colour colour, double height) {
    return painted({24, 70}, {height}, [=](Page& page, Rect box) {
        box = box.centred(box.w, height);
        page.draw(Panel{box, box.h / 2, theme::track});
        if (part > 0) {
            box.w = std::lerp(box.h, box.w, part);
            page.draw(Panel{box, box.h / 2, lighter(colour, 0.12), darker(colour, 0.12)});
        }
    });
}

void focus_ring(Page& page, Rect box, double radius) {
    constexpr double reach = 7;
    framed(page, box.inset(-reach), radius + reach, transparent, white, reach);
    framed(page, box.inset(-reach), radius + reach, transparent, theme::focus, 4);
}

Rect screen_room(const Page& page) {
    return page.area().inset(page.spaced(screen_margin.w), page.spaced(screen_margin.h));
}

void put_screen(Page& page, const Block& content, Size most) {
    const Block whole =
        content.at_most({most.w * page.text_scale(), unlimited}).padded(screen_margin.w, screen_margin.h);
    scroll("screen", whole)
        .put(page, page.area().centred(page.size().w, std::min(page.size().h, most.h * page.text_scale())));
}

void put_dialog(Page& page, Size size, const Block& head, const Block& body, const Block& foot) {
    page.draw(Panel{.box = page.area(), .fill = theme::night.faded(0.62)});
    Rect room = page.area().inset(page.spaced(16));
    room = room.centred(std::min(room.w, size.w * page.text_scale()), room.h);
    const Block middle = body.growth() > 0 ? body : scroll("body", body, 5);
    // If that leaves the body too little, the head scrolls with it.
    const Block low = column({scroll("head", column({head, middle}, 14), 3), foot}, 14);
    first_within(page, {room.w, room.h},
                 {card(column({head, middle, foot}, 14), 24).sized({}), card(scroll("dialog", low), 24)})
        .tall({0, size.h})
        .middle()
        .put(page, room);
}

} // namespace pegs::ui
