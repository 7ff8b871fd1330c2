#pragma once

#include "sound/synthesiser.hpp"
#include "ui/tween.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace pegs {

using Speaker = std::function<void(const sound::Cue&)>;

/// The sounds that an animation has yet to make, by its scene's clock.
class Soundtrack {
public:
    /// Cues are added in the order of their times.
    void add(Seconds at, const sound::Cue& cue) { waiting_.push_back({at, cue}); }
    /// A hop at the end of each equal part of `walk`. Of hops too quick to tell apart, some are left out.
    void add_hops(ui::Tween walk, int hops);

    /// Removes all that are due and returns only the last, so that an instant move makes one sound.
    std::optional<sound::Cue> take_due(Seconds now);

private:
    struct Timed {
        Seconds at = 0;
        sound::Cue cue;
    };

    std::vector<Timed> waiting_;
};

} // namespace pegs
