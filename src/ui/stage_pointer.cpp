#include "ui/stage.hpp"

#include "ui/focus.hpp"

#include <utility>

namespace pegs::ui {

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
        control->press();
    } else {
        editing_.reset();
        layers_.back().scene->stray_click(*pointer_, page_size());
    }
}

void Stage::on(const PointerLeft& /*input*/) {
    pointer_.reset();
}

void Stage::on(const WheelTurned& input) {
    const Size page = page_size();
    layers_.back().scene->scroll(input.lines, pointer_.value_or(Point{page.w / 2, page.h / 2}), page);
}

} // namespace pegs::ui
