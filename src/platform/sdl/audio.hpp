#pragma once

#include "sound/synthesiser.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace pegs::platform {

/// Plays cues on a thread of its own, so that no device can hold up a frame. The device is opened for the
/// first sound and closed after a few quiet seconds. Without one, cues are let go in silence.
class Audio {
public:
    /// It must not outlive the window, whose end is also SDL's.
    Audio();

    /// Returns at once. A cue that has yet to begin gives way to this one. `gain` is from 0 to 1.
    void play(const sound::Cue& cue, double gain);

private:
    struct Request {
        sound::Cue cue;
        double gain = 0;
    };

    void start();
    void serve(const std::stop_token& stop);
    /// Whether there is a request. Unless `patient`, it gives up after a few seconds.
    bool await_request(const std::stop_token& stop, bool patient);
    std::optional<Request> take_request();

    /// SDL's disk driver empties its file whenever it is opened, so it stays open from start to end.
    bool recording_;
    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<Request> request_;
    std::jthread thread_;
};

} // namespace pegs::platform
