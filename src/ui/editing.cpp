#include "ui/editing.hpp"

#include "base/text.hpp"

namespace pegs::ui {

void Editing::insert(const Typable& field, std::string_view typed) {
    composition.clear();
    const std::string clean = without_controls(typed);
    std::string before = all_selected ? "" : field.text.substr(0, cursor);
    const std::string after = all_selected ? "" : field.text.substr(cursor);
    std::size_t taken = 0;
    while (taken < clean.size()) {
        const std::size_t next = next_character(clean, taken);
        const std::string longer = before + clean.substr(taken, next - taken);
        if (count_characters(longer + after) > field.longest) {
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

} // namespace pegs::ui
