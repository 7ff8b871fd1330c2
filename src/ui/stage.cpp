#include "ui/stage.hpp"

#include "base/text.hpp"
#include "ui/page.hpp"

namespace pegs::ui {

void Stage::show(std::unique_ptr<Scene> scene) {
    quit();
    push(std::move(scene));
}

void Stage::quit() {
    leaving_ = layers_.size();
    arriving_.clear();
}

void Stage::apply_changes() {
    if (leaving_ > 0 || !arriving_.empty()) {
        pressed_.reset();
        editing_.reset();
        top_is_new_ = true;
        notices_.drop_old_news();
    }
    for (; leaving_ > 0; --leaving_) {
        layers_.pop_back();
    }
    for (auto& scene : arriving_) {
        scenes_shown_ += layers_.empty() ? 1 : 0;
        layers_.push_back({std::move(scene), {}});
    }
    arriving_.clear();
}

void Stage::notify(Notice notice) {
    if (const std::string text = notice.text; notices_.add(std::move(notice))) {
        say(text);
    }
}

void Stage::say(std::string_view sentence) {
    // It may name a file, whose name need not be UTF-8.
    said_.push_back(printable(sentence, std::string::npos));
}

void Stage::handle(const Input& input) {
    std::visit([this](const auto& kind) { on(kind); }, input);
    hooks_.handled();
    apply_changes();
}

void Stage::step(Seconds length) {
    notices_.step(length);
    layers_.back().scene->step(length);
    hooks_.handled();
    apply_changes();
}

Page Stage::compose(Seconds lead) {
    const Attention attention{id_under_pointer(survey()), pressed_.value_or(""),
                              keyboard_in_use_ ? layers_.back().focus : "", editing_};
    std::size_t first = layers_.size() - 1;
    while (first > 0 && layers_[first].scene->is_dialog()) {
        --first;
    }
    Page page(page_size(), *ruler_, 0, {}, comfort_);
    for (std::size_t index = first; index < layers_.size(); ++index) {
        Scene& scene = *layers_[index].scene;
        const bool on_top = &scene == &top();
        page = std::move(page).overlay(scene.now() + (on_top ? lead : 0), on_top ? attention : Attention{});
        scene.compose(page);
    }
    notices_.put(page);
    return page;
}

/// The top scene's controls as they are now, with the focus settled on one of them.
Page Stage::survey() {
    Layer& layer = layers_.back();
    Page page(page_size(), *ruler_, layer.scene->now(), {.editing = editing_}, comfort_);
    layer.scene->compose(page);
    if (std::exchange(top_is_new_, false)) {
        begin_typing(page);
    }
    // While a move plays out the focus waits where it is, so that Enter can roll again and again.
    if (find_enabled(page.controls(), layer.focus) == nullptr && !layer.scene->busy()) {
        const Control* first = first_focus(page.controls());
        layer.focus = first != nullptr ? first->id : "";
    }
    if (const Control* field = typed_in(page)) {
        editing_->cursor = std::min(editing_->cursor, field->typable->text.size());
        editing_->scroll = field->typable->scroll;
    } else {
        editing_.reset();
    }
    return page;
}

void Stage::focus_on(const Control& control) {
    layers_.back().focus = control.id;
    editing_.reset();
    if (control.typable) {
        editing_ = Editing{
            .id = control.id, .cursor = control.typable->text.size(), .scroll = control.typable->scroll};
    }
}

std::string Stage::id_under_pointer(const Page& page) const {
    const auto find = by_finger_ ? control_under_finger : control_at;
    const Control* control = pointer_ ? find(page.controls(), *pointer_) : nullptr;
    return control != nullptr ? control->id : "";
}

bool Stage::drag(Drag phase) {
    if (!pressed_ || !pointer_) {
        return false;
    }
    const Page page = survey();
    const Control* control = find_enabled(page.controls(), *pressed_);
    if (control == nullptr || !control->drag) {
        return false;
    }
    focus_on(*control);
    control->drag(*pointer_, phase);
    return true;
}

void Stage::on(const PointerMoved& input) {
    pointer_ = input.at * (1 / scale());
    drag(Drag::moves);
}

void Stage::on(const PointerPressed& input) {
    drag(Drag::given_up);
    by_finger_ = input.finger;
    pointer_ = input.at * (1 / scale());
    keyboard_in_use_ = false;
    pressed_ = id_under_pointer(survey());
    drag(Drag::begins);
}

void Stage::on(const PointerReleased& input) {
    pointer_ = input.at * (1 / scale());
    if (input.main_button && pressed_) {
        click();
    }
    if (input.main_button && std::exchange(by_finger_, false)) {
        pointer_.reset();
    }
}

void Stage::on(const PointerTaken& /*input*/) {
    drag(Drag::given_up);
    pressed_.reset();
    pointer_.reset();
}

void Stage::press(const Control& control) {
    control.press();
    if (control.meaning.role == Meaning::Role::step) {
        const Page page = survey();
        if (const auto now = std::ranges::find(page.controls(), control.id, &Control::id);
            now != page.controls().end()) {
            say(now->meaning.context);
        }
    }
}

void Stage::click() {
    if (drag(Drag::ends)) {
        pressed_.reset();
        return;
    }
    const std::string pressed = *std::exchange(pressed_, std::nullopt);
    const Page page = survey();
    if (id_under_pointer(page) != pressed) {
        return;
    }
    if (const Control* control = find_enabled(page.controls(), pressed)) {
        focus_on(*control);
        if (editing_ && control->typable) {
            editing_->cursor = control->typable->offset_at(pointer_->x);
        }
        press(*control);
    } else {
        editing_.reset();
        layers_.back().scene->stray_click(*pointer_, page_size());
    }
}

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
    const bool navigates = input.key == Key::tab || direction_of(input.key);
    Layer& layer = layers_.back();
    // A held key may walk the focus, but must not play a game by itself.
    if ((input.repeat && !navigates) || layer.scene->key(input)) {
        return;
    }
    if (const std::string position = input.character == 'p' ? top().position() : ""; !position.empty()) {
        say(position);
    }
    const Page page = survey();
    const Control* focused = find_enabled(page.controls(), layer.focus);
    if (focused != nullptr && focused->key && focused->key(input)) {
        keyboard_in_use_ = true;
    } else if (navigates) {
        navigate(input, page);
    } else if (input.key == Key::enter || input.key == Key::space) {
        keyboard_in_use_ = true;
        if (focused != nullptr) {
            focus_on(*focused);
            press(*focused);
        }
    }
}

void Stage::navigate(const KeyPressed& input, const Page& page) {
    const std::string& focus = layers_.back().focus;
    // The first key only shows where the focus is.
    const Control* next = std::exchange(keyboard_in_use_, true)
                              ? focus_after(input, page.controls(), focus, top().takes_left_and_right())
                              : find_enabled(page.controls(), focus);
    if (next != nullptr) {
        focus_on(*next);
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

void Stage::on(const TextComposed& input) {
    if (editing_) {
        editing_->composition = without_controls(input.text);
    }
}

void Stage::on(const ControlFocused& input) {
    const Page page = survey();
    if (const Control* control = find_enabled(page.controls(), input.id)) {
        focus_on(*control);
        keyboard_in_use_ = true;
    }
}

void Stage::on(const ControlPressed& input) {
    const Page page = survey();
    if (const Control* control = find_enabled(page.controls(), input.id)) {
        focus_on(*control);
        press(*control);
    } else if (const auto off = std::ranges::find(page.controls(), input.id, &Control::id);
               off != page.controls().end()) {
        // The scene may have something to say about why not.
        layers_.back().scene->stray_click(off->box.centre(), page_size());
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
