#include "ui/choices.hpp"

#include "base/text.hpp"

#include <cmath>

namespace pegs::ui {
namespace {

constexpr Font field_font = theme::bold(19);
constexpr double field_radius = 12;
constexpr double field_padding = 13;
constexpr double cursor_width = 2;
constexpr Colour selection_colour{0xBFDCF7};

/// The line that is being typed, with an input method's unfinished part in place.
struct TypedLine {
    std::string text;
    double composition_start = 0;
    double cursor = 0;
    double width = 0;
    double scroll = 0;
};

TypedLine typed_line(const Page& page, std::string text, const Editing& editing, double room) {
    if (editing.all_selected && !editing.composition.empty()) {
        text.clear();
    }
    const std::size_t at = std::min(editing.cursor, text.size());
    text.insert(at, editing.composition);
    const Font font = page.enlarged(field_font);
    const double cursor = page.ruler().cursor_place(text, at + editing.composition.size(), font);
    const double width = page.width(text, field_font);
    // It scrolls no more than it must to keep the cursor in sight and the box full.
    const double scroll = std::clamp(editing.scroll, cursor - room, cursor);
    return {text, page.ruler().cursor_place(text, at, font), cursor, width,
            std::clamp(scroll, 0.0, std::max(0.0, width - room))};
}

std::size_t nearest_offset(const Ruler& ruler, std::string_view text, Font font, double place) {
    const auto miss = [&](std::size_t offset) {
        return std::abs(ruler.cursor_place(text, offset, font) - place);
    };
    std::size_t nearest = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        offset = next_character(text, offset);
        nearest = miss(offset) < miss(nearest) ? offset : nearest;
    }
    return nearest;
}

std::function<bool(const KeyPressed&)> on_enter(const std::function<void()>& act) {
    return [act](const KeyPressed& input) {
        const bool acts = act && input.key == Key::enter;
        if (acts) {
            act();
        }
        return acts;
    };
}

Typable typable_of(const Page& page, const Field& field, double left, double scroll) {
    const Ruler& ruler = page.ruler();
    const Font font = page.enlarged(field_font);
    const auto offset_at = [&ruler, font, text = field.text, start = left - scroll](double x) {
        return nearest_offset(ruler, text, font, x - start);
    };
    const bool right_to_left =
        ruler.cursor_place(field.text, 0, font) > ruler.cursor_place(field.text, field.text.size(), font);
    return {field.text, field.longest, field.changed, offset_at, right_to_left, scroll, font.size};
}

void draw_typed_line(Page& page, const TypedLine& line, const Editing& editing, Rect room) {
    const std::optional<Rect> outer = page.clip();
    const Rect window = room.inset(-cursor_width, -field_padding);
    page.draw(Clip{outer ? outer->overlap(window) : window});
    const Rect whole{room.x - line.scroll, room.y, line.width, room.h};
    if (!editing.composition.empty()) {
        const auto [from, to] = std::minmax(line.composition_start, line.cursor);
        page.draw(Panel{{whole.x + from, whole.bottom(), to - from, cursor_width}, 0, theme::ink});
    } else if (editing.all_selected) {
        page.draw(Panel{whole, 0, selection_colour});
    }
    label(page, line.text, {whole.x, whole.y, whole.w + 1, whole.h}, {field_font});
    page.draw(
        Panel{Rect::around({whole.x + line.cursor, room.centre().y}, cursor_width, room.h), 0, theme::focus});
    page.draw(Clip{outer});
}

void put_field(Page& page, const Field& field, Rect box) {
    const Rect room = box.centred(std::max(0.0, box.w - 2 * field_padding), line_height(page, field_font));
    const Editing* editing = page.editing(field.id);
    const TypedLine line = editing != nullptr ? typed_line(page, field.text, *editing, room.w) : TypedLine{};
    const Look look = page.add({.id = field.id,
                                .label = field.label,
                                .press = [] {},
                                .preferred = field.preferred,
                                .typable = typable_of(page, field, room.x, line.scroll),
                                .key = on_enter(field.entered)},
                               box);
    if (look.focused || editing != nullptr) {
        focus_ring(page, box, field_radius);
    }
    framed(page, box, field_radius, white, look.hovered ? theme::soft_ink : theme::paper_edge, 1.5);
    if (field.text.empty() && line.text.empty()) {
        label(page, field.placeholder, room.inset(cursor_width, 0),
              {theme::body(field_font.size), theme::soft_ink});
    }
    if (editing != nullptr) {
        draw_typed_line(page, line, *editing, room);
    } else if (!field.text.empty()) {
        label(page, field.text, room, {field_font});
    }
}

} // namespace

void Editing::insert(const Typable& field, std::string_view typed) {
    composition.clear();
    const std::string clean = without_controls(typed);
    std::string before = all_selected ? "" : field.text.substr(0, cursor);
    const std::string after = all_selected ? "" : field.text.substr(cursor);
    std::size_t taken = 0;
    // Counting is slow, and is needed only near the limit, where a mark may still join its letter.
    int room = field.longest - count_characters(before + after);
    while (taken < clean.size()) {
        const std::size_t next = next_character(clean, taken);
        const std::string longer = before + clean.substr(taken, next - taken);
        if (--room < 0 && count_characters(longer + after) > field.longest) {
            break;
        }
        before = longer;
        taken = next;
    }
    if (taken > 0) {
        move_to(before.size());
        field.changed(before + after);
    }
}

void Editing::press(const Typable& field, Key key) {
    const std::size_t end = field.text.size();
    const std::size_t back = all_selected ? 0 : previous_character(field.text, cursor);
    const std::size_t on = all_selected ? end : next_character(field.text, cursor);
    switch (key) {
    case Key::left:
    case Key::right:
        move_to((key == Key::left) == field.right_to_left ? on : back);
        break;
    case Key::home:
        move_to(0);
        break;
    case Key::end:
        move_to(end);
        break;
    case Key::backspace:
        erase(field, back, all_selected ? end : cursor);
        break;
    case Key::erase:
        erase(field, all_selected ? 0 : cursor, on);
        break;
    case Key::cut:
        erase(field, 0, all_selected ? end : 0);
        break;
    case Key::select_all:
        cursor = end;
        all_selected = end > 0;
        break;
    default:
        break;
    }
}

void Editing::move_to(std::size_t offset) {
    cursor = offset;
    all_selected = false;
}

void Editing::erase(const Typable& field, std::size_t from, std::size_t to) {
    if (from < to) {
        move_to(from);
        field.changed(std::string(field.text).erase(from, to - from));
    }
}

Block text_field(const Field& field) {
    const auto width = [field](const Page& page) {
        return Span{std::min(page.width(field.placeholder, field_font), 200.0) + 2 * field_padding + 8, 320};
    };
    const auto height = [](const Page& page, double /*width*/) {
        return Span{std::max(page.finger(), line_height(page, field_font) + 12)};
    };
    return {width, height, [field](Page& page, Rect box) { put_field(page, field, box); }};
}

} // namespace pegs::ui
