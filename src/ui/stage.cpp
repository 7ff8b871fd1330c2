#include "ui/stage.hpp"

#include "ui/focus.hpp"

#include <utility>

namespace pegs::ui {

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

} // namespace pegs::ui
