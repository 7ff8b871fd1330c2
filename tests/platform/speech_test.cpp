#include "platform/sdl/posix/speech.hpp"
#include "platform/sdl/system.hpp"

#include "base/system.hpp"
#include "support/catch.hpp"
#include "support/temp_dir.hpp"

#include <SDL.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <optional>
#include <utility>

using namespace pegs;

namespace {

/// Takes speech-dispatcher's place for the real libspeechd. It answers only while the test listens.
class SpeechServer {
public:
    SpeechServer() {
        const std::string path = folder_.path() / "speech";
        sockaddr_un address{.sun_family = AF_UNIX};
        path.copy(address.sun_path, sizeof address.sun_path - 1);
        REQUIRE(bind(door_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
        REQUIRE(listen(door_, 1) == 0);
        SDL_setenv("SPEECHD_ADDRESS", ("unix_socket:" + path).c_str(), 1);
    }
    SpeechServer(const SpeechServer&) = delete;
    SpeechServer& operator=(const SpeechServer&) = delete;
    ~SpeechServer() {
        hang_up();
        close(door_);
        SDL_setenv("SPEECHD_ADDRESS", "", 1);
    }

    bool called() const { return readable(door_, 50); }
    void hang_up() { close(std::exchange(client_, -1)); }

    /// The next command, in capitals, or the next text to speak, in quotes. Names and priorities are left
    /// out.
    std::string hear() {
        if (client_ < 0) {
            REQUIRE(readable(door_));
            client_ = accept(door_, nullptr, nullptr);
        }
        std::string command = read_to("\r\n");
        SDL_strupr(command.data());
        if (command == "SPEAK") {
            answer("230 OK RECEIVING DATA\r\n");
            const std::string text = read_to("\r\n.\r\n");
            answer("225-1\r\n225 OK MESSAGE QUEUED\r\n");
            return '"' + text + '"';
        }
        answer("200 OK\r\n");
        return command.starts_with("SET SELF CLIENT_NAME") || command == "SET SELF PRIORITY MESSAGE"
                   ? hear()
                   : command;
    }

    /// Passes over the language, which libspeechd also sets by itself as it connects.
    std::string hear_deed() {
        for (std::string heard = hear();; heard = hear()) {
            if (!heard.starts_with("SET SELF LANGUAGE")) {
                return heard;
            }
            language = heard.substr(heard.rfind(' ') + 1);
        }
    }

    std::string language;

private:
    static bool readable(int socket, int milliseconds = 20'000) {
        pollfd wanted{.fd = socket, .events = POLLIN};
        return poll(&wanted, 1, milliseconds) == 1;
    }
    std::string read_to(const std::string& end) const {
        std::string text;
        for (char byte = 0; !text.ends_with(end); text += byte) {
            REQUIRE((readable(client_) && read(client_, &byte, 1) == 1));
        }
        return text.substr(0, text.size() - end.size());
    }
    void answer(std::string_view text) const { send(client_, text.data(), text.size(), MSG_NOSIGNAL); }

    test::TempDir folder_;
    int door_ = socket(AF_UNIX, SOCK_STREAM, 0);
    int client_ = -1;
};

} // namespace

TEST_CASE("Without speech-dispatcher there is no voice, and speaking does nothing") {
    const SpeechServer server;
    const ui::Voice voice = platform::dispatcher_voice("libspeechd-that-is-missing.so");
    CHECK_THAT(voice.advice, containing("speech-dispatcher"));
    CHECK_FALSE(voice.available());
    voice.speak("Hello", "en", true);
    CHECK_FALSE(server.called());
}

TEST_CASE("The voice queues plain text, interrupts, and outlives a server") {
    SpeechServer server;
    std::optional voice = platform::system_voice();
    REQUIRE(voice->available());
    voice->speak("", "en", true);
    CHECK_FALSE(server.called());

    voice->speak("<b>Zoë</b> %s --help", "de", false);
    voice->speak("Два", "ru", false);
    CHECK(server.hear_deed() == "\"<b>Zoë</b> %s --help\"");
    CHECK(server.language == "DE");
    CHECK(server.hear_deed() == "\"Два\"");
    CHECK(server.language == "RU");

    voice->speak("Stop", "en", true);
    CHECK(server.hear_deed() == "CANCEL SELF");
    CHECK(server.hear_deed() == "\"Stop\"");

    server.hang_up();
    voice->speak("Again", "en", false);
    CHECK(server.hear_deed() == "\"Again\"");

    const std::future<void> ending = start_thread([&] { voice.reset(); });
    CHECK(server.hear_deed() == "CANCEL SELF");
    ending.wait();
}

TEST_CASE("What was interrupted before the server answered is never said") {
    SpeechServer server;
    std::optional voice = platform::system_voice();
    for (const char* text : {"One", "Two", "Three"}) {
        voice->speak(text, "en", true);
    }
    std::string heard = server.hear_deed();
    while (heard == "CANCEL SELF") {
        heard = server.hear_deed();
    }
    CHECK(heard == "\"Three\"");
    const std::future<void> ending = start_thread([&] { voice.reset(); });
    CHECK(server.hear_deed() == "CANCEL SELF");
    ending.wait();
}
