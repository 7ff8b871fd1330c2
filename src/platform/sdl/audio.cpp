#include "platform/sdl/audio.hpp"

#include "base/lists.hpp"
#include "platform/sdl/handles.hpp"

#include <SDL_mixer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace pegs::platform {
namespace {

/// Longer than any sound.
constexpr Seconds quiet_before_closing = 5;
constexpr Seconds pause_between_tries = 2;
constexpr int usual_rate = 44100;
constexpr int stereo = 2;
/// About 12 ms, so that a sound begins within a frame of its cue.
constexpr int buffer_length = 512;

template <class Function>
Function* find_function(void* library, const char* name) {
    return reinterpret_cast<Function*>(made(SDL_LoadFunction(library, name), "use an audio library"));
}

void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

/// SDL2_mixer's functions. It is loaded and not linked, as it brings a dozen music libraries that would
/// slow every start. It then stays, since some of those cannot be unloaded.
struct Mixer {
    /// Throws if the library is missing.
    Mixer() {
        // Without a sound card, ALSA prints several lines at every try.
        if (void* alsa = SDL_LoadObject("libasound.so.2")) {
            find_function<int(decltype(&ignore_complaint))>(alsa,
                                                            "snd_lib_error_set_handler")(ignore_complaint);
        }
    }

    void* library = made(SDL_LoadObject("libSDL2_mixer-2.0.so.0"), "load SDL2_mixer");
    decltype(&Mix_OpenAudioDevice) open =
        find_function<decltype(Mix_OpenAudioDevice)>(library, "Mix_OpenAudioDevice");
    decltype(&Mix_QuerySpec) query = find_function<decltype(Mix_QuerySpec)>(library, "Mix_QuerySpec");
    decltype(&Mix_Playing) playing = find_function<decltype(Mix_Playing)>(library, "Mix_Playing");
    decltype(&Mix_PlayChannelTimed) play =
        find_function<decltype(Mix_PlayChannelTimed)>(library, "Mix_PlayChannelTimed");
    decltype(&Mix_CloseAudio) close = find_function<decltype(Mix_CloseAudio)>(library, "Mix_CloseAudio");
};

} // namespace

/// Holds the system's usual audio device while there is one, and looks for another now and then.
struct Audio::Outlet {
    struct Voice {
        std::vector<Sint16> samples;
        Mix_Chunk chunk{};
    };

    static int SDLCALL watch(void* outlet, SDL_Event* event) {
        if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0) {
            static_cast<Outlet*>(outlet)->lost = true;
        }
        return 0;
    }

    void open() {
        if (lost.exchange(false)) {
            close();
        }
        if (is_open || steady_time() < next_try) {
            return;
        }
        try {
            if (!mixer) {
                mixer = std::make_unique<Mixer>();
            }
            // Starting SDL's audio anew each time finds a sound server that has come since.
            started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        } catch (const std::runtime_error&) {
            // Many machines have no sound, and that is no fault to report.
            started = false;
        }
        if (started) {
            SDL_AddEventWatch(watch, this);
            is_open = mixer->open(usual_rate, AUDIO_S16SYS, stereo, buffer_length, nullptr,
                                  SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0;
        }
        if (!is_open) {
            close();
        }
        next_try = steady_time() + pause_between_tries;
    }

    void close() {
        if (std::exchange(is_open, false)) {
            mixer->close();
        }
        if (std::exchange(started, false)) {
            SDL_DelEventWatch(watch, this);
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
        voices = {};
        lost = false;
    }

    /// Does nothing if the voices are taken: to cut one short would click.
    void play(const sound::Cue& cue, double gain) {
        const int usable = sound::voices_for(cue);
        int channel = 0;
        while (channel < usable && mixer->playing(channel) != 0) {
            ++channel;
        }
        int rate = 0;
        if (channel == usable || mixer->query(&rate, nullptr, nullptr) == 0) {
            return;
        }
        const std::vector<float> wave = sound::synthesise(cue, rate);
        const double scale = std::clamp(gain, 0.0, 1.0) * SDL_MAX_SINT16;
        Voice& voice = voices.at(to_size(channel));
        voice.samples = std::vector<Sint16>(wave.size() * stereo);
        for (std::size_t index = 0; index < voice.samples.size(); ++index) {
            voice.samples[index] = static_cast<Sint16>(std::lround(wave[index / stereo] * scale));
        }
        voice.chunk = {.abuf = reinterpret_cast<Uint8*>(voice.samples.data()),
                       .alen = static_cast<Uint32>(voice.samples.size() * sizeof(Sint16)),
                       .volume = MIX_MAX_VOLUME};
        mixer->play(channel, &voice.chunk, 0, -1);
    }

    std::unique_ptr<Mixer> mixer;
    bool started = false;
    bool is_open = false;
    std::atomic<bool> lost = false; ///< The device was unplugged, or has failed.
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
        if (number == cues_ && outlet_->is_open) {
            outlet_->play(cue, gain);
        }
    });
}

} // namespace pegs::platform
