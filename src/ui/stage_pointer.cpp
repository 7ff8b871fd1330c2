// What the stage makes of a mouse or a finger.
#include "ui/stage.hpp"

#include <cmath>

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

} // namespace pegs::ui
