#pragma once

#include "ui/page.hpp"

#include <optional>

// What moves a page's scrollers: a finger, the wheel and the keys.
namespace pegs::ui {

/// How far one notch of the wheel scrolls.
constexpr double wheel_line = 60;

/// The scroller under a point, or else the page's first. Null if there is none.
const Scroller* scroller_near(const Page& page, std::optional<Point> at);
void move_by(const Page& page, const Scroller& scroller, double distance);
void reveal(const Page& page, const Control& control);
/// Scrolls for Page Up or Page Down, and for an arrow that would otherwise take the focus from `here` to
/// `next` past words that have not been seen. Either may be null. Returns whether it did.
bool scroll_for_key(const Page& page, Key key, const Control* here, const Control* next);

/// A pointer that drags a scroller along, and the glide after it lets go.
class Swipe {
public:
    /// How far a pointer may move and still be clicking.
    static constexpr double tremble = 12;

    /// A mouse that is on the thin bar drags that, and so goes the other way.
    void begin(const Page& page, Point at, bool by_finger);
    /// Returns whether the pointer has gone far enough to be scrolling, and not clicking.
    bool follow(Point at);
    void let_go(bool glides);
    void step(Seconds length);
    bool moving() const { return dragging_ || speed_ != 0; }

private:
    std::shared_ptr<Offsets> offsets_; ///< Null unless it began on a scroller.
    Scroller scroller_;
    double y_ = 0;
    double gearing_ = 1;
    double unpaced_ = 0; ///< How far it has gone since the last step.
    double speed_ = 0;
    bool held_ = false;
    bool dragging_ = false;
};

} // namespace pegs::ui
