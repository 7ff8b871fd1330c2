#pragma once

#include "ui/page.hpp"

namespace pegs::ui {

/// Short messages that come and go by themselves, one at a time. They offer no control and cover none.
class Notices {
public:
    /// Does nothing if the same words are showing or waiting.
    void add(std::string text, Seconds now);
    /// Moves to a new scene's clock, on which `now` is 0.
    void change_clock(Seconds now);
    bool showing(Seconds now) const { return !queue_.empty() && queue_.back().shown.running(now); }
    /// Call once the page has its controls.
    void put(Page& page) const;

private:
    struct Notice {
        std::string text;
        Tween shown;
    };

    std::vector<Notice> queue_;
};

} // namespace pegs::ui
