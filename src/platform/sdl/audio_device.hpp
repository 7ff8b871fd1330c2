#pragma once

#include "platform/sdl/handles.hpp"
#include "sound/synthesiser.hpp"

#include <SDL_mixer.h>

#include <array>
#include <atomic>
#include <vector>

namespace pegs::platform {

/// SDL2_mixer's functions. It is loaded and not linked, as it brings a dozen music libraries that would
/// slow every start. It then stays, since some of those cannot be unloaded.
struct Mixer {
    /// Throws if the library is missing.
    Mixer();

    decltype(&Mix_OpenAudioDevice) open = nullptr;
    decltype(&Mix_QuerySpec) query = nullptr;
    decltype(&Mix_Playing) playing = nullptr;
    decltype(&Mix_PlayChannelTimed) play = nullptr;
    decltype(&Mix_CloseAudio) close = nullptr;
};

/// The system's usual audio device, open.
class AudioDevice {
public:
    /// Throws if there is none.
    explicit AudioDevice(const Mixer& mixer);
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    /// Does nothing if the voices are taken: to cut one short would click.
    void play(const sound::Cue& cue, double gain);
    /// It was unplugged, or has failed.
    bool lost() const { return lost_; }

private:
    struct Voice {
        std::vector<Sint16> samples;
        Mix_Chunk chunk{};
    };

    static int SDLCALL watch(void* device, SDL_Event* event);
    void leave_sdl();

    const Mixer& mixer_;
    int rate_ = 44100;
    std::array<Voice, sound::voices> voices_;
    std::atomic<bool> lost_ = false;
};

} // namespace pegs::platform
