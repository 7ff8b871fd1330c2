#pragma once

#include "ui/page.hpp"

namespace pegs::ui {

/// Short messages that come and go by themselves, one at a time. They offer no control and cover none.
class Notices {
public:
    /// Does nothing if the same words are showing or waiting.
    void add(std::string text);
    void step(Seconds length) { now_ += length; }
    bool showing() const { return !queue_.empty() && queue_.back().shown.running(now_); }
    /// Call once the page has its controls.
    void put(Page& page) const;

private:
    struct Notice {
        std::string text;
        Tween shown;
    };

    std::vector<Notice> queue_;
    Seconds now_ = 0;
};

} // namespace pegs::ui
