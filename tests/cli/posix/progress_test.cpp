#include "cli/text_program.hpp"
#include "support/catch.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace pegs::test {
namespace {

/// A terminal for a program's errors.
class Terminal {
public:
    Terminal() { REQUIRE((grantpt(screen_) == 0 && unlockpt(screen_) == 0)); }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() { close(screen_); }

    Command running(const std::string& arguments) const {
        return {{"sh", "-c", "exec \"$0\" " + arguments + " 2>\"$1\"", PEGS_TEXT_PROGRAM, ptsname(screen_)}};
    }

    /// Whether the text appears, after whatever was last waited for.
    bool comes_to_show(std::string_view text) {
        pollfd watched{.fd = screen_, .events = POLLIN};
        while (shown_.find(text) == std::string::npos) {
            std::array<char, 256> bytes{};
            const bool ready = poll(&watched, 1, static_cast<int>(Child::patience.count())) > 0;
            const ssize_t count = ready ? read(screen_, bytes.data(), bytes.size()) : 0;
            if (count <= 0) {
                return false;
            }
            shown_.append(bytes.data(), static_cast<std::size_t>(count));
        }
        shown_.erase(0, shown_.find(text) + text.size());
        return true;
    }

private:
    int screen_ = posix_openpt(O_RDWR | O_NOCTTY);
    std::string shown_;
};

TEST_CASE("work that takes no steps has a bar too, which Ctrl-C clears") {
    const TempDir folder;
    const std::string never_written = folder.path() / "pipe";
    REQUIRE(run({{"mkfifo", never_written}}).status == 0);
    const std::string command =
        GENERATE("replay ", "play snakes --auto --board ", "board check ", "board print --output a.pdf ");
    Terminal terminal;
    Child child(terminal.running(command + never_written));
    REQUIRE(terminal.comes_to_show("ing [..."));
    REQUIRE(terminal.comes_to_show("ing [..."));
    child.send_signal(SIGINT);
    CHECK(terminal.comes_to_show("\r\033[KStopped before there was a result."));
    CHECK(child.finish().status == 130);
}

} // namespace
} // namespace pegs::test
