#include "platform/sdl/posix/speech.hpp"

#include "base/files.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "base/worker.hpp"
#include "platform/sdl/system.hpp"

#include <SDL.h>

#include <algorithm>
#include <csignal>
#include <utility>

namespace pegs::platform {
namespace {

constexpr int spd_mode_single = 0;
/// The priority whose messages wait for each other.
constexpr int spd_message = 2;
constexpr std::chrono::seconds longest_goodbye{1};

/// libspeechd's functions, each of which waits for the server. It is loaded and not linked, as it is
/// optional.
struct Speechd {
    template <class Function>
    Function* find(const char* name) {
        void* found = library == nullptr ? nullptr : SDL_LoadFunction(library, name);
        whole = whole && found != nullptr;
        return reinterpret_cast<Function*>(found);
    }

    void* library;
    bool whole = true;
    void* (*open)(const char*, const char*, const char*,
                  int) = find<void*(const char*, const char*, const char*, int)>("spd_open");
    int (*set_language)(void*, const char*) = find<int(void*, const char*)>("spd_set_language");
    int (*say)(void*, int, const char*) = find<int(void*, int, const char*)>("spd_say");
    int (*cancel)(void*) = find<int(void*)>("spd_cancel");
    void (*close)(void*) = find<void(void*)>("spd_close");
};

/// Browsers bring the library along, so it is often there without the server that it would start.
bool has_speech_server() {
    const std::string path = environment_variable("PATH");
    return !environment_variable("SPEECHD_ADDRESS").empty() ||
           std::ranges::any_of(split(path, ":"), [](std::string_view folder) {
               return is_there(to_path(std::string(folder)) / "speech-dispatcher");
           });
}

/// Writing to a server that has gone would otherwise end the game.
void survive_broken_pipe() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

class Speech {
public:
    explicit Speech(std::string library) : library_(std::move(library)) {}

    bool available() {
        if (!speechd_) {
            speechd_ = Speechd{has_speech_server() ? SDL_LoadObject(library_.c_str()) : nullptr};
        }
        return speechd_->whole;
    }

    void speak(const std::string& text, const std::string& language, bool interrupts) {
        // Silence is no reason to load anything.
        if ((text.empty() && !speechd_) || !available()) {
            return;
        }
        interruptions_ += interrupts ? 1 : 0;
        worker_.post([this, text, language, interrupts, number = interruptions_.load()] {
            survive_broken_pipe();
            if (interrupts && connection_ != nullptr) {
                speechd_->cancel(connection_);
            }
            // A server that was restarted needs a new connection.
            if (!text.empty() && !say(text, language, number)) {
                say(text, language, number);
            }
        });
    }

    /// Falls silent, and returns whether the server let it in good time.
    bool finish() {
        if (!speechd_) {
            return true;
        }
        speak("", "", true);
        const auto done = std::make_shared<std::promise<void>>();
        worker_.post([this, done] {
            hang_up();
            done->set_value();
        });
        return done->get_future().wait_for(longest_goodbye) == std::future_status::ready;
    }

private:
    /// False if the connection broke. A connection starts in plain text, so no name is taken for markup.
    bool say(const std::string& text, const std::string& language, long number) {
        if (connection_ == nullptr && number == interruptions_) {
            connection_ = speechd_->open("pegs-and-ladders", "main", nullptr, spd_mode_single);
        }
        if (connection_ == nullptr || number != interruptions_) {
            return true;
        }
        speechd_->set_language(connection_, language.c_str());
        if (speechd_->say(connection_, spd_message, text.c_str()) < 0) {
            hang_up();
        }
        return connection_ != nullptr;
    }

    void hang_up() {
        if (connection_ != nullptr) {
            speechd_->close(std::exchange(connection_, nullptr));
        }
    }

    std::string library_;
    std::optional<Speechd> speechd_;
    void* connection_ = nullptr; ///< Only the worker touches it.
    std::atomic<long> interruptions_ = 0;
    Worker worker_{[] {}};
};

} // namespace

ui::Voice system_voice() {
    return dispatcher_voice("libspeechd.so.2");
}

ui::Voice dispatcher_voice(const std::string& library) {
    // A thread that is stuck on the server is left behind, so that the game can still end.
    const std::shared_ptr<Speech> speech(new Speech(library), [](Speech* ending) {
        if (ending->finish()) {
            delete ending;
        }
    });
    return {
        std::bind_front(&Speech::available, speech), std::bind_front(&Speech::speak, speech),
        tr_later(
            "The game speaks through speech-dispatcher, which was not found. Install it, and try again.")};
}

} // namespace pegs::platform
