#include "ui/stage.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "ui/page.hpp"

namespace pegs::ui {
namespace {

void tap(const Page& page, Point at) {
    const auto spot =
        std::ranges::find_if(page.spots(), [&](const Spot& one) { return one.box.contains(at); });
    if (spot != page.spots().end()) {
        spot->tap(at);
    }
}

} // namespace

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
    std::visit([this](const auto& kind) { on(kind); }, input);
    hooks_.handled();
    apply_changes();
}

void Stage::step(Seconds length) {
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
    if (undecided_ && std::abs(pointer_->x - undecided_->x) > Swipe::tremble) {
        undecided_.reset();
    }
    if ((undecided_ || !drag(Drag::moves)) && swipe_.follow(*pointer_)) {
        pressed_.reset();
    }
}

void Stage::on(const PointerPressed& input) {
    drag(Drag::given_up);
    by_finger_ = input.finger;
    pointer_ = input.at * (1 / scale());
    keyboard_in_use_ = false;
    const Page page = survey();
    pressed_ = id_under_pointer(page);
    const Control* held = find_enabled(page.controls(), *pressed_);
    undecided_ = by_finger_ && held != nullptr && held->drag && held->scroller ? pointer_ : std::nullopt;
    swipe_.begin(page, *pointer_, by_finger_);
    if (swipe_.moving()) {
        pressed_.reset();
    } else if (!undecided_) {
        drag(Drag::begins);
    }
}

void Stage::on(const WheelTurned& input) {
    swipe_ = {};
    const Page page = survey();
    if (const Scroller* scroller = scroller_near(page, pointer_)) {
        move_by(page, *scroller, input.lines * wheel_line);
    }
}

void Stage::on(const PointerReleased& input) {
    pointer_ = input.at * (1 / scale());
    swipe_.let_go(!comfort_.reduced_motion);
    if (input.main_button && pressed_) {
        click();
    }
    if (input.main_button && std::exchange(by_finger_, false)) {
        pointer_.reset();
    }
}

void Stage::on(const PointerTaken& /*input*/) {
    drag(Drag::given_up);
    swipe_ = {};
    pressed_.reset();
    pointer_.reset();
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
        tap(page, *pointer_);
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
        if (const Page after = survey(); focused->meaning.role == Meaning::Role::slider) {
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

void Stage::on(const ControlPressed& input) {
    const Page page = survey();
    if (const Control* control = find_enabled(page.controls(), input.id)) {
        focus_on(*control);
        press(*control);
    } else if (const auto off = std::ranges::find(page.controls(), input.id, &Control::id);
               off != page.controls().end()) {
        // The scene may have something to say about why not.
        tap(page, off->box.centre());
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
