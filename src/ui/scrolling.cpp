#include "ui/scrolling.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::ui {

const Scroller* scroller_near(const Page& page, std::optional<Point> at) {
    const std::vector<Scroller>& all = page.scrollers();
    const auto under =
        std::ranges::find_if(all, [&](const Scroller& one) { return at && one.view.contains(*at); });
    if (under != all.end()) {
        return &*under;
    }
    return all.empty() ? nullptr : all.data();
}

void move_by(const Page& page, const Scroller& scroller, double distance) {
    (*page.offsets())[scroller.key] = scroller.offset + distance;
}

void reveal(const Page& page, const Control& control) {
    if (control.scroller && !control.in_view()) {
        (*page.offsets())[control.scroller->key] = control.scroller->offset_for(control.box);
    }
}

bool scroll_for_key(const Page& page, Key key, const Control* here, const Control* next) {
    const auto scroller_of = [](const Control* control) {
        return control != nullptr && control->scroller ? &*control->scroller : nullptr;
    };
    const Scroller* own = scroller_of(here);
    const Scroller* scroller = own != nullptr ? own : scroller_near(page, {});
    const bool pages = key == Key::page_up || key == Key::page_down;
    const double way = key == Key::down || key == Key::page_down ? 1 : -1;
    if (scroller == nullptr || !scroller->can_move(way) || !(pages || key == Key::up || key == Key::down)) {
        return false;
    }
    const double step = scroller->view.h * (pages ? 0.85 : 0.6);
    const bool has_controls = std::ranges::count(page.controls(), *scroller, &Control::scroller) > 0;
    // From a button outside it, an arrow leaves a scroller alone if the focus can find its own way through.
    bool unseen_first = next == nullptr || own != nullptr || !has_controls;
    if (scroller_of(next) != nullptr && *scroller_of(next) == *scroller) {
        unseen_first = way * (scroller->offset_for(next->box) - scroller->offset) > scroller->view.h;
    }
    if (pages || unseen_first) {
        move_by(page, *scroller, way * step);
    }
    return pages || unseen_first;
}

void Swipe::begin(const Page& page, Point at, bool by_finger) {
    // A touch that stops a glide presses nothing.
    constexpr double idle_speed = 150;
    const bool gliding = std::abs(speed_) > idle_speed;
    *this = {};
    if (const Scroller* under = scroller_near(page, at); under != nullptr && under->view.contains(at)) {
        offsets_ = page.offsets();
        scroller_ = *under;
        y_ = at.y;
        held_ = true;
        constexpr double bar_width = 14;
        const bool on_bar = !by_finger && at.x > std::min(under->view.right(), page.size().w) - bar_width;
        gearing_ = on_bar ? -1 - under->overflow / under->view.h : 1;
        dragging_ = gliding;
    }
}

bool Swipe::follow(Point at) {
    dragging_ = held_ && (dragging_ || std::abs(at.y - y_) > tremble);
    if (dragging_) {
        const double distance = (std::exchange(y_, at.y) - at.y) * gearing_;
        (*offsets_)[scroller_.key] += distance;
        unpaced_ += distance;
    }
    return dragging_;
}

void Swipe::let_go(bool glides) {
    speed_ = glides && gearing_ > 0 ? speed_ : 0;
    held_ = dragging_ = false;
}

void Swipe::step(Seconds length) {
    constexpr Seconds memory = 0.06;
    constexpr Seconds glide = 0.3;
    constexpr double least_speed = 30;
    if (dragging_) {
        speed_ = std::lerp(speed_, std::exchange(unpaced_, 0) / length, length / memory);
    } else if (speed_ != 0) {
        double& offset = (*offsets_)[scroller_.key];
        offset += speed_ * length;
        const bool goes_on = std::abs(speed_) > least_speed && offset > 0 && offset < scroller_.overflow;
        speed_ = goes_on ? speed_ * (1 - length / glide) : 0;
    }
}

} // namespace pegs::ui
