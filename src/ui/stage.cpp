#include "ui/stage.hpp"

#include "ui/focus.hpp"

#include <utility>

namespace pegs::ui {
namespace {

const Control* focus_after(const KeyPressed& input, std::span<const Control> controls, std::string_view id) {
    switch (input.key) {
    case Key::left:
        return next_towards(controls, id, {-1, 0});
    case Key::right:
        return next_towards(controls, id, {1, 0});
    case Key::up:
        return next_towards(controls, id, {0, -1});
    case Key::down:
        return next_towards(controls, id, {0, 1});
    default:
        return next_in_order(controls, id, input.shift ? -1 : 1);
    }
}

} // namespace

void Stage::push(std::unique_ptr<Scene> scene) {
    arriving_.push_back(std::move(scene));
}

void Stage::pop() {
    leaving_ = std::min(leaving_ + 1, layers_.size());
}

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

void Stage::handle(const Input& input) {
    std::visit([this](const auto& kind) { on(kind); }, input);
    apply_changes();
}

void Stage::step(Seconds length) {
    layers_.back().scene->step(length);
    apply_changes();
}

Page Stage::compose(Seconds lead) {
    const Attention attention{id_under_pointer(survey()), pressed_.value_or(""),
                              keyboard_in_use_ ? layers_.back().focus : ""};
    std::size_t first = layers_.size() - 1;
    while (first > 0 && layers_[first].scene->is_dialog()) {
        --first;
    }
    Page page(page_size(), *ruler_);
    for (std::size_t index = first; index < layers_.size(); ++index) {
        Scene& scene = *layers_[index].scene;
        const bool on_top = &scene == &top();
        page = std::move(page).overlay(scene.now() + (on_top ? lead : 0), on_top ? attention : Attention{});
        scene.compose(page);
    }
    return page;
}

/// The top scene's controls as they are now, with the focus settled on one of them.
Page Stage::survey() {
    Layer& layer = layers_.back();
    Page page(page_size(), *ruler_, layer.scene->now());
    layer.scene->compose(page);
    // While a move plays out the focus waits where it is, so that Enter can roll again and again.
    if (find_enabled(page.controls(), layer.focus) == nullptr && !layer.scene->busy()) {
        const Control* first = first_focus(page.controls());
        layer.focus = first != nullptr ? first->id : "";
    }
    return page;
}

std::string Stage::id_under_pointer(const Page& page) const {
    const Control* control = pointer_ ? control_at(page.controls(), *pointer_) : nullptr;
    return control != nullptr ? control->id : "";
}

void Stage::on(const PointerMoved& input) {
    pointer_ = input.at * (1 / scale());
}

void Stage::on(const PointerPressed& input) {
    on(PointerMoved{input.at});
    keyboard_in_use_ = false;
    pressed_ = id_under_pointer(survey());
}

void Stage::on(const PointerReleased& input) {
    on(PointerMoved{input.at});
    if (!input.main_button || !pressed_) {
        return;
    }
    const std::string pressed = *std::exchange(pressed_, std::nullopt);
    const Page page = survey();
    if (id_under_pointer(page) != pressed) {
        return;
    }
    if (const Control* control = find_enabled(page.controls(), pressed)) {
        layers_.back().focus = pressed;
        control->press();
    } else {
        layers_.back().scene->stray_click(*pointer_, page_size());
    }
}

void Stage::on(const PointerLeft& /*input*/) {
    pointer_.reset();
}

void Stage::on(const KeyPressed& input) {
    const bool navigates = input.key == Key::tab || input.key == Key::left || input.key == Key::right ||
                           input.key == Key::up || input.key == Key::down;
    Layer& layer = layers_.back();
    // A held key may walk the focus, but must not play a game by itself.
    if ((input.repeat && !navigates) || layer.scene->key(input)) {
        return;
    }
    const Page page = survey();
    if (navigates) {
        // The first key only shows where the focus is.
        const Control* next = focus_after(input, page.controls(), layer.focus);
        if (std::exchange(keyboard_in_use_, true) && next != nullptr) {
            layer.focus = next->id;
        }
    } else if (input.key == Key::enter || input.key == Key::space) {
        keyboard_in_use_ = true;
        if (const Control* control = find_enabled(page.controls(), layer.focus)) {
            control->press();
        }
    }
}

} // namespace pegs::ui
