#include "platform/sdl/audio.hpp"

#include "platform/sdl/audio_device.hpp"

#include <chrono>
#include <utility>

namespace pegs::platform {
namespace {

/// Longer than any sound.
constexpr std::chrono::seconds quiet_before_closing{5};
constexpr std::chrono::seconds pause_between_tries{2};

bool records_to_disk() {
    const char* driver = SDL_getenv("SDL_AUDIODRIVER");
    return driver != nullptr && SDL_strcasecmp(driver, "disk") == 0;
}

/// Holds the device while there is one, and looks for another now and then.
class Outlet {
public:
    AudioDevice* device() { return device_ ? &*device_ : nullptr; }
    void close() { device_.reset(); }

    void open() {
        if (device_ && device_->lost()) {
            close();
        }
        if (device_ || std::chrono::steady_clock::now() < next_try_) {
            return;
        }
        try {
            if (!mixer_) {
                mixer_.emplace();
            }
            device_.emplace(*mixer_);
        } catch (const std::runtime_error&) {
            // Many machines have no sound, and that is no fault to report.
            close();
        }
        next_try_ = std::chrono::steady_clock::now() + pause_between_tries;
    }

private:
    std::optional<Mixer> mixer_;
    std::optional<AudioDevice> device_;
    std::chrono::steady_clock::time_point next_try_;
};

} // namespace

Audio::Audio() : recording_(records_to_disk()) {
    if (recording_) {
        start();
    }
}

void Audio::play(const sound::Cue& cue, double gain) {
    {
        const std::scoped_lock lock(mutex_);
        request_ = {cue, gain};
    }
    asked_.notify_one();
    if (!thread_.joinable()) {
        start();
    }
}

void Audio::start() {
    thread_ = std::jthread([this](const std::stop_token& stop) {
        serve(stop);
        // SDL keeps an error text for each thread, and frees it only in threads that it started.
        SDL_TLSCleanup();
    });
}

void Audio::serve(const std::stop_token& stop) {
    Outlet outlet;
    if (recording_) {
        outlet.open();
    }
    while (!stop.stop_requested()) {
        if (!await_request(stop, recording_ || outlet.device() == nullptr)) {
            outlet.close();
            continue;
        }
        // Opening may be slow, so the request is taken afterwards, when it is the latest.
        outlet.open();
        const std::optional<Request> request = take_request();
        if (AudioDevice* device = outlet.device(); device != nullptr && request) {
            device->play(request->cue, request->gain);
        }
    }
}

bool Audio::await_request(const std::stop_token& stop, bool patient) {
    std::unique_lock lock(mutex_);
    const auto asked = [this] { return request_.has_value(); };
    return patient ? asked_.wait(lock, stop, asked)
                   : asked_.wait_for(lock, stop, quiet_before_closing, asked);
}

std::optional<Audio::Request> Audio::take_request() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(request_, std::nullopt);
}

} // namespace pegs::platform
