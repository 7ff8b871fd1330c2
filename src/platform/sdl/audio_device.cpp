#include "platform/sdl/audio_device.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::platform {
namespace {

constexpr int stereo = 2;
/// About 12 ms, so that a sound begins within a frame of its cue.
constexpr int buffer_length = 512;

template <class Function>
void find_function(void* library, const char* name, Function& function) {
    function = reinterpret_cast<Function>(made(SDL_LoadFunction(library, name), "use an audio library"));
}

void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

/// Without a sound card, ALSA prints several lines at every try.
void hush_alsa() {
    if (void* alsa = SDL_LoadObject("libasound.so.2")) {
        int (*set_handler)(decltype(&ignore_complaint)) = nullptr;
        find_function(alsa, "snd_lib_error_set_handler", set_handler);
        set_handler(ignore_complaint);
    }
}

} // namespace

Mixer::Mixer() {
    void* library = made(SDL_LoadObject("libSDL2_mixer-2.0.so.0"), "load SDL2_mixer");
    find_function(library, "Mix_OpenAudioDevice", open);
    find_function(library, "Mix_QuerySpec", query);
    find_function(library, "Mix_Playing", playing);
    find_function(library, "Mix_PlayChannelTimed", play);
    find_function(library, "Mix_CloseAudio", close);
    hush_alsa();
}

AudioDevice::AudioDevice(const Mixer& mixer) : mixer_(mixer) {
    // Starting SDL's audio anew each time finds a sound server that has come since.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        throw sdl_failure("start the audio");
    }
    SDL_AddEventWatch(watch, this);
    if (mixer_.open(rate_, AUDIO_S16SYS, stereo, buffer_length, nullptr, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) !=
        0) {
        leave_sdl();
        throw sdl_failure("open an audio device");
    }
    mixer_.query(&rate_, nullptr, nullptr);
}

AudioDevice::~AudioDevice() {
    mixer_.close();
    leave_sdl();
}

void AudioDevice::play(const sound::Cue& cue, double gain) {
    // The last voice is kept for the end of a game.
    const bool ending = cue.effect == sound::Effect::win || cue.effect == sound::Effect::loss;
    const int usable = ending ? sound::voices : sound::voices - 1;
    int channel = 0;
    while (channel < usable && mixer_.playing(channel) != 0) {
        ++channel;
    }
    if (channel == usable) {
        return;
    }
    const std::vector<float> wave = sound::synthesise(cue, rate_);
    const double scale = std::clamp(gain, 0.0, 1.0) * SDL_MAX_SINT16;
    Voice& voice = voices_.at(channel);
    voice.samples = std::vector<Sint16>(wave.size() * stereo);
    for (std::size_t index = 0; index < voice.samples.size(); ++index) {
        voice.samples[index] = static_cast<Sint16>(std::lround(wave[index / stereo] * scale));
    }
    voice.chunk = {.abuf = reinterpret_cast<Uint8*>(voice.samples.data()),
                   .alen = static_cast<Uint32>(voice.samples.size() * sizeof(Sint16)),
                   .volume = MIX_MAX_VOLUME};
    mixer_.play(channel, &voice.chunk, 0, -1);
}

int AudioDevice::watch(void* device, SDL_Event* event) {
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0) {
        static_cast<AudioDevice*>(device)->lost_ = true;
    }
    return 0;
}

void AudioDevice::leave_sdl() {
    SDL_DelEventWatch(watch, this);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

} // namespace pegs::platform
