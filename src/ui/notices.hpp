#pragma once

#include "ui/page.hpp"

namespace pegs::ui {

/// A sentence for the player.
struct Notice {
    enum class Kind { warning, good_news };

    std::string text;
    Kind kind = Kind::warning;
    std::string subject;  ///< If it has one, it takes the place of an earlier notice on that subject.
    bool in_turn = false; ///< A warning that is shown only once those before it have gone.
};

/// Short messages that come and go by themselves, a few at a time. They offer no control, and cover one
/// only if a warning would otherwise go unseen.
class Notices {
public:
    /// Does nothing, and returns false, if the same words are showing.
    bool add(Notice notice);
    /// Call when the scene changes. Good news stays only if it came with the change.
    void drop_old_news();
    void step(Seconds length) { now_ += length; }
    bool showing() const;
    /// Call once the page has its controls.
    void put(Page& page) const;

private:
    struct Posted {
        Notice notice;
        Seconds since = 0;
        Seconds until = 0;
    };

    std::vector<Posted> posted_;
    Seconds now_ = 0;
};

} // namespace pegs::ui
