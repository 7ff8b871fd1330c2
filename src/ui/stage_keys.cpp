// What the stage makes of keys and typing.
#include "ui/stage.hpp"

#include "base/text.hpp"

namespace pegs::ui {

void Stage::on(const KeyPressed& input) {
    // A controller cannot type, so its buttons must not be lost in a field. Going back only leaves the field.
    if (input.controller && editing_ && input.key != Key::escape && input.key != Key::enter) {
        editing_.reset();
        keyboard_in_use_ = true;
    }
    if (editing_ || top_is_new_) {
        const Page page = survey();
        if (const Control* field = typed_in(page)) {
            edit(input, page, *field);
            return;
        }
    }
    const bool navigates = input.key == Key::tab || input.key == Key::page_up ||
                           input.key == Key::page_down || direction_of(input.key);
    Layer& layer = layers_.back();
    // A held key may walk the focus, but must not play a game by itself.
    if ((input.repeat && !navigates) || layer.scene->key(input)) {
        return;
    }
    const Page page = survey();
    if (input.character == 'p') {
        top().position().empty() ? read_out(page) : say(top().position());
    }
    const Control* focused = find_enabled(page.controls(), layer.focus);
    if (focused != nullptr && focused->key && focused->key(input)) {
        keyboard_in_use_ = true;
        if (focused->meaning.role == Meaning::Role::slider) {
            const Page after = survey();
            introduce(*find_enabled(after.controls(), focused->id));
        }
    } else if (navigates) {
        navigate(input, page);
    } else if (input.key == Key::enter || input.key == Key::space) {
        keyboard_in_use_ = true;
        if (focused != nullptr) {
            focus_on(*focused);
            reveal(page, *focused);
            press(*focused);
        }
    }
}

void Stage::navigate(const KeyPressed& input, const Page& page) {
    const std::string& focus = layers_.back().focus;
    const Control* here = find_enabled(page.controls(), focus);
    const bool pages = input.key == Key::page_up || input.key == Key::page_down;
    // The first key only shows where the focus is.
    const bool moves = pages || std::exchange(keyboard_in_use_, true);
    const Control* next =
        moves ? focus_after(input, page.controls(), focus, top().takes_left_and_right()) : here;
    if (!(moves && scroll_for_key(page, input.key, here, next)) && !pages && next != nullptr) {
        focus_on(*next);
        reveal(page, *next);
        introduce(*next);
    }
    if (input.controller) {
        editing_.reset();
    }
}

void Stage::edit(const KeyPressed& input, const Page& page, const Control& control) {
    // Until an input method has finished, the keys are its own.
    if ((!editing_->composition.empty() && !input.controller) || (input.repeat && input.key == Key::enter)) {
        return;
    }
    if (control.key && control.key(input)) {
        return;
    }
    const Typable& field = *control.typable;
    switch (input.key) {
    case Key::escape:
        editing_.reset();
        if (control.preferred) {
            layers_.back().scene->key(input);
        }
        break;
    case Key::tab:
    case Key::up:
    case Key::down:
    case Key::enter:
        editing_.reset();
        keyboard_in_use_ = true;
        navigate(input, page);
        break;
    case Key::help:
        layers_.back().scene->key(input);
        break;
    default:
        if (!field.text.empty() &&
            (input.key == Key::copy || (input.key == Key::cut && editing_->all_selected))) {
            copy(field.text);
        }
        editing_->press(field, input.key);
    }
}

const Control* Stage::typed_in(const Page& page) const {
    const Control* control = editing_ ? find_enabled(page.controls(), editing_->id) : nullptr;
    return control != nullptr && control->typable ? control : nullptr;
}

std::optional<Rect> Stage::typing_box() {
    if (!editing_ && !top_is_new_) {
        return std::nullopt;
    }
    const Page page = survey();
    const Control* field = typed_in(page);
    if (field == nullptr) {
        return std::nullopt;
    }
    return Rect{field->box.x * scale(), field->box.y * scale(), field->box.w * scale(),
                field->box.h * scale()};
}

void Stage::begin_typing(const Page& page) {
    for (const Control& control : page.controls()) {
        if (control.preferred && control.typable) {
            layers_.back().focus = control.id;
            editing_ = Editing{.id = control.id};
            editing_->press(*control.typable, Key::select_all);
        }
    }
}

void Stage::on(const TextTyped& input) {
    const Page page = survey();
    if (const Control* field = typed_in(page)) {
        editing_->insert(*field->typable, input.text);
    }
}

void Stage::on(const TextPasted& input) {
    if (typing_box() && field() != link_field) {
        on(TextTyped{input.text});
    } else {
        hooks_.link_pasted(input.text);
    }
}

void Stage::on(const TextComposed& input) {
    if (editing_) {
        editing_->composition = without_controls(input.text);
    }
}

void Stage::on(const ControlFocused& input) {
    const Page page = survey();
    if (const Control* control = find_enabled(page.controls(), input.id)) {
        focus_on(*control);
        reveal(page, *control);
        introduce(*control);
        keyboard_in_use_ = true;
    }
}

void Stage::on(const ControlFilled& input) {
    const Page page = survey();
    const Control* control = find_enabled(page.controls(), input.id);
    if (control != nullptr && control->typable) {
        focus_on(*control);
        editing_->press(*control->typable, Key::select_all);
        if (without_controls(input.text).empty()) {
            editing_->press(*control->typable, Key::erase);
        } else {
            editing_->insert(*control->typable, input.text);
        }
    }
}

} // namespace pegs::ui
