#include "ui/stage.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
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
        swipe_ = {};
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
    said_.push_back({printable(sentence, std::string::npos), true, std::exchange(prompted_, false)});
    hooks_.said(said_.back());
}

void Stage::voice(std::string_view sentence) {
    say(sentence);
    said_.back().for_readers = false;
}

void Stage::introduce(const Control& control) {
    const auto& [role, value, last, context] = control.meaning;
    std::vector<std::string> parts{control.label, control.typable ? control.typable->text : context};
    if (role == Meaning::Role::choice) {
        std::swap(parts[0], parts[1]);
    }
    if (role == Meaning::Role::toggle) {
        parts.push_back(value > 0 ? tr("On") : tr("Off"));
    } else if (role == Meaning::Role::choice && value > 0) {
        parts.push_back(tr("Chosen"));
    } else if (role == Meaning::Role::slider && context.empty()) {
        parts.push_back(std::to_string(value));
    }
    std::erase(parts, "");
    voice(join(parts, ", "));
}

void Stage::read_out(const Page& page) {
    std::string all;
    for (const Reading& reading : page.readings()) {
        all += reading.text + (reading.text.find_last_of(".!?") + 1 == reading.text.size() ? " " : ". ");
    }
    if (!all.empty()) {
        voice(trimmed(all));
    }
}

void Stage::handle(const Input& input) {
    prompted_ = prompted_ || std::holds_alternative<KeyPressed>(input) ||
                std::holds_alternative<PointerPressed>(input) ||
                std::holds_alternative<ControlFocused>(input);
    if (!std::holds_alternative<Woken>(input) && !std::holds_alternative<WindowChanged>(input)) {
        quiet_ = 0;
    }
    std::visit([this](const auto& kind) { on(kind); }, input);
    hooks_.handled();
    apply_changes();
}

void Stage::step(Seconds length) {
    quiet_ += length;
    notices_.step(length);
    swipe_.step(length);
    layers_.back().scene->step(length);
    hooks_.handled();
    apply_changes();
}

Page Stage::compose(Seconds lead) {
    // What is hovered, focused and scrolled to depends on the page itself, but is usually as it was.
    const Attention guess = attention();
    const Offsets offsets = *guess.offsets;
    Page page = compose_layers(lead, guess);
    settle(page);
    hovered_ = id_under_pointer(page);
    if (attention() != guess || *guess.offsets != offsets) {
        page = compose_layers(lead, attention());
    }
    notices_.put(page);
    return page;
}

Attention Stage::attention() const {
    return {hovered_, pressed_.value_or(""), keyboard_in_use_ ? focus() : "", editing_,
            layers_.back().offsets};
}

Page Stage::compose_layers(Seconds lead, const Attention& attention) {
    std::size_t first = layers_.size() - 1;
    while (first > 0 && layers_[first].scene->is_dialog()) {
        --first;
    }
    Page page(page_size(), *ruler_, 0, {}, comfort_);
    for (std::size_t index = first; index < layers_.size(); ++index) {
        Scene& scene = *layers_[index].scene;
        const bool on_top = &scene == &top();
        page = std::move(page).overlay(scene.now() + (on_top ? lead : 0),
                                       on_top ? attention : Attention{.offsets = layers_[index].offsets});
        page.lively = on_top && lively();
        scene.compose(page);
    }
    return page;
}

/// The top scene's controls as they are now.
Page Stage::survey() {
    Page page(page_size(), *ruler_, top().now(), attention(), comfort_);
    layers_.back().scene->compose(page);
    settle(page);
    return page;
}

/// Has the focus and the text cursor rest on controls that the page has.
void Stage::settle(const Page& page) {
    Layer& layer = layers_.back();
    if (std::exchange(top_is_new_, false)) {
        begin_typing(page);
        // Unless the scene has said something itself, the voice tells where the player has come to.
        if (prompted_ && layer.scene->is_dialog()) {
            read_out(page);
        } else if (prompted_ && !page.title.empty()) {
            voice(page.title);
        }
    }
    // While a move plays out the focus waits where it is, so that Enter can roll again and again.
    if (find_enabled(page.controls(), layer.focus) == nullptr && !layer.scene->busy()) {
        const Control* first = first_focus(page.controls());
        layer.focus = first != nullptr ? first->id : "";
        reflowed_ = keyboard_in_use_ || (first != nullptr && first->preferred);
    }
    if (const Control* focused = find_enabled(page.controls(), layer.focus);
        std::exchange(reflowed_, false) && focused != nullptr) {
        reveal(page, *focused);
    }
    if (const Control* field = typed_in(page)) {
        editing_->cursor = std::min(editing_->cursor, field->typable->text.size());
        editing_->scroll = field->typable->scroll;
    } else {
        editing_.reset();
    }
}

void Stage::focus_on(const Control& control) {
    layers_.back().focus = control.id;
    editing_.reset();
    if (control.typable) {
        editing_ = Editing{
            .id = control.id, .cursor = control.typable->text.size(), .scroll = control.typable->scroll};
    }
}

void Stage::press(const Control& control) {
    control.press();
    if (control.meaning.role == Meaning::Role::button) {
        return;
    }
    const Page page = survey();
    const auto now = std::ranges::find(page.controls(), control.id, &Control::id);
    if (now == page.controls().end()) {
        return;
    }
    // If it has moved the layout, it stays under the finger all the same.
    if (now->scroller && control.in_view() &&
        control.scroller.value_or(*now->scroller).key == now->scroller->key) {
        move_by(page, *now->scroller, now->box.y - control.box.y);
    }
    if (now->meaning.role == Meaning::Role::step) {
        say(now->meaning.context);
    } else if (prompted_) {
        introduce(*now);
    }
}

} // namespace pegs::ui
