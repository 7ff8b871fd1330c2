#include "platform/sdl/audio.hpp"

#include "base/lists.hpp"
#include "platform/sdl/handles.hpp"
#include "platform/sdl/system.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace pegs::platform {
namespace {

/// Longer than any sound.
constexpr Seconds quiet_before_closing = 5;
constexpr Seconds pause_between_tries = 2;
constexpr int usual_rate = 44100;
/// The left sample and the right.
using Frame = std::array<Sint16, 2>;
/// About 12 ms, so that a sound begins within a frame of its cue.
constexpr int buffer_length = 512;

} // namespace

/// Holds the system's usual audio device while there is one, and looks for another now and then.
struct Audio::Outlet {
    struct Voice {
        std::vector<float> wave;
        double gain = 0;
        std::size_t played = 0;

        bool sounds() const { return played < wave.size(); }
    };

    static void SDLCALL mix(void* outlet, Uint8* bytes, int count) {
        for (auto& both : std::span(reinterpret_cast<Frame*>(bytes), to_size(count) / sizeof(Frame))) {
            double level = 0;
            for (Voice& voice : static_cast<Outlet*>(outlet)->voices) {
                level += voice.sounds() ? voice.wave[voice.played++] * voice.gain : 0;
            }
            both.fill(static_cast<Sint16>(std::lround(level * SDL_MAX_SINT16)));
        }
    }

    void open() {
        // It was unplugged, or has failed.
        if (device != 0 && SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_STOPPED) {
            close();
        }
        if (device != 0 || steady_time() < next_try) {
            return;
        }
        hush_audio();
        // Starting SDL's audio anew each time finds a sound server that has come since. Many machines have no
        // sound, and that is no fault to report.
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
            const SDL_AudioSpec wanted{.freq = usual_rate,
                                       .format = AUDIO_S16SYS,
                                       .channels = std::tuple_size_v<Frame>,
                                       .samples = buffer_length,
                                       .callback = mix,
                                       .userdata = this};
            device = SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
            SDL_PauseAudioDevice(device, 0);
            if (device == 0) {
                SDL_QuitSubSystem(SDL_INIT_AUDIO);
            }
        }
        next_try = steady_time() + pause_between_tries;
    }

    void close() {
        if (device != 0) {
            SDL_CloseAudioDevice(std::exchange(device, 0));
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
        voices = {};
    }

    /// Does nothing if the voices are taken: to cut one short would click.
    void play(const sound::Cue& cue, double gain) {
        Voice fresh{sound::synthesise(cue, given.freq), std::clamp(gain, 0.0, 1.0)};
        const auto usable = std::span(voices).first(to_size(sound::voices_for(cue)));
        SDL_LockAudioDevice(device);
        if (const auto free = std::ranges::find(usable, false, &Voice::sounds); free != usable.end()) {
            std::swap(*free, fresh);
        }
        SDL_UnlockAudioDevice(device);
    }

    SDL_AudioDeviceID device = 0;
    SDL_AudioSpec given{};
    Seconds next_try = 0;
    std::array<Voice, sound::voices> voices;
};

Audio::Audio() : outlet_(std::make_unique<Outlet>()) {
    // SDL's disk driver empties its file whenever it is opened, so it stays open from start to end.
    const char* driver = SDL_getenv("SDL_AUDIODRIVER");
    recording_ = driver != nullptr && SDL_strcasecmp(driver, "disk") == 0;
    if (recording_) {
        worker_.post([this] { outlet_->open(); });
    }
}

Audio::~Audio() {
    ++cues_;
    worker_.post([this] {
        outlet_->close();
        // SDL keeps an error text for each thread, and frees it only in threads that it started.
        SDL_TLSCleanup();
    });
}

void Audio::play(const sound::Cue& cue, double gain) {
    if (!recording_) {
        worker_.when_idle(quiet_before_closing, [this] { outlet_->close(); });
    }
    worker_.post([this, cue, gain, number = ++cues_] {
        if (number == cues_) {
            outlet_->open();
        }
        // Opening may be slow, and another cue may have come meanwhile.
        if (number == cues_ && outlet_->device != 0) {
            outlet_->play(cue, gain);
        }
    });
}

} // namespace pegs::platform
