#pragma once

#include "base/worker.hpp"
#include "sound/synthesiser.hpp"

#include <atomic>
#include <memory>

namespace pegs::platform {

/// Plays cues on a worker, so that no device can hold up a frame. The device is opened for the first sound
/// and closed after a few quiet seconds. Without one, cues are let go in silence.
class Audio {
public:
    /// It must not outlive the window, whose end is also SDL's.
    Audio();
    ~Audio();

    /// Returns at once. A cue that has yet to begin gives way to this one. `gain` is from 0 to 1.
    void play(const sound::Cue& cue, double gain);
    Worker& worker() { return worker_; }

private:
    struct Outlet;

    std::unique_ptr<Outlet> outlet_; ///< Only the worker touches it.
    std::atomic<long> cues_ = 0;
    bool recording_ = false;
    Worker worker_{[] {}};
};

} // namespace pegs::platform
