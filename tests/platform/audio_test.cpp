#include "platform/running_game.hpp"

#include "base/lists.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <span>

using namespace pegs;
using namespace pegs::test;

namespace {

using Samples = std::vector<std::int16_t>;

/// The samples in a tenth of a second.
constexpr std::size_t tenth = 8820;

int peak_of(std::span<const std::int16_t> samples) {
    return samples.empty() ? 0 : std::max<int>(std::ranges::max(samples), -std::ranges::min(samples));
}

/// A data folder with these settings, and the file in which SDL's disk driver records the game.
class Studio {
public:
    explicit Studio(const std::string& settings = R"({"format": 1, "volume": 100})") {
        folder_.write("settings.json", settings);
    }

    std::filesystem::path tape() const { return folder_.path() / "tape.raw"; }

    RunningGame start(Arguments flags) const {
        flags.insert(flags.end(), {"--data-dir", folder_.path().string()});
        return RunningGame(std::move(flags), PEGS_PROGRAM,
                           {{"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", tape().string()}});
    }

    /// All so far, the left and right channels in turn.
    Samples samples() const {
        const std::string bytes = std::filesystem::is_regular_file(tape()) ? folder_.read("tape.raw") : "";
        Samples all(bytes.size() / 2);
        if (!all.empty()) {
            std::memcpy(all.data(), bytes.data(), all.size() * 2);
        }
        return all;
    }

    /// The same, once a further third of a second is recorded.
    Samples listen() const {
        const std::size_t wanted = samples().size() + 30000;
        return record_until([&](const Samples& all) { return all.size() >= wanted; });
    }

    /// The same, once a sound has come after the given sample and died away. A busy machine starts it late,
    /// so `longer_than` tells it from the tail of the one before.
    Samples hear_out(std::size_t from, std::size_t longer_than = 0) const {
        return record_until([&](const Samples& all) {
            const std::span since = std::span(all).subspan(from);
            const std::size_t sounding = since.size() - to_size(std::ranges::count(since, 0));
            return since.size() > tenth && sounding > longer_than && peak_of(since.last(tenth)) == 0;
        });
    }

    bool hears_within(Child::Limit limit) const {
        return folder_.wait_until([this] { return peak_of(samples()) > 0; }, limit);
    }

private:
    Samples record_until(const std::function<bool(const Samples&)>& enough) const {
        Samples all;
        REQUIRE(folder_.wait_until([&] { return enough(all = samples()); }, Child::patience));
        return all;
    }

    TempDir folder_;
};

/// The pitch of the first note from a sample onwards, by counting its waves for a tenth of a second.
double first_pitch(const Samples& samples, std::size_t from) {
    while (samples.at(from) == 0) {
        ++from;
    }
    int waves = 0;
    for (std::size_t index = from; index < from + tenth; ++index) {
        waves += samples.at(index - 1) < 0 && samples.at(index) >= 0 ? 1 : 0;
    }
    return waves * 10;
}

} // namespace

TEST_CASE("The game is silent until a roll, and a longer walk ends on a higher hop") {
    const Studio studio;
    RunningGame game = studio.start({"snakes", "--speed", "instant", "--rolls", "1+1,1+4,3+4"});
    CHECK(peak_of(studio.listen()) == 0);
    // No stretch of the tape is skipped, so a stray sound is heard however late it comes.
    std::size_t heard = 0;
    for (const double hertz : {440, 587, 740}) {
        game.press({"space"});
        const Samples all = studio.hear_out(heard);
        CHECK(first_pitch(all, heard) == Approx(hertz).margin(20));
        heard = all.size();
    }
}

TEST_CASE("A muted game is silent") {
    const Studio studio(R"({"format": 1, "muted": true})");
    RunningGame game = studio.start({"snakes", "--speed", "instant", "--rolls", "3+4,3+4"});
    game.press({"space", "space", "Escape"});
    game.click("settings");
    CHECK(peak_of(studio.listen()) == 0);
    // Silence alone could be lateness. Sounds keep their order, so none is still to come once the switch's
    // low hop is the first.
    game.click("sound");
    CHECK(first_pitch(studio.hear_out(0), 0) == Approx(392).margin(20));
}

TEST_CASE("A game rushed to its win at full volume does not clip") {
    const Studio studio;
    RunningGame game = studio.start({"elimination", "--speed", "instant", "--rolls", "6+6,6+6,6+6,6+6,3+4"});
    game.press({"space", "0", "2", "space", "9", "3", "space", "8", "4", "space", "7", "5", "space", "6"});
    const std::size_t before_the_win = studio.samples().size();
    game.press({"1"});
    const int peak = peak_of(studio.hear_out(before_the_win, 5 * tenth));
    CHECK(peak > 6000);
    CHECK(peak < 31500);
}

TEST_CASE("Without an audio device, play goes on and nothing is printed") {
    const TempDir folder;
    RunningGame game({"snakes", "--speed", "fast", "--rolls", "1+2"}, PEGS_PROGRAM,
                     {{"SDL_AUDIODRIVER", GENERATE("alsa", "no-such-driver")},
                      {"ALSA_CONFIG_PATH", folder.write("no-cards.conf", "").string()}});
    game.press({"space"});
    CHECK(game.state("squares") == "[14,1]");
    const Outcome outcome = game.stop(SIGTERM);
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
}

TEST_CASE("When the audio device fails, play goes on, and the next device is used") {
    const Studio studio;
    std::filesystem::create_symlink("/dev/full", studio.tape());
    RunningGame game = studio.start({"snakes", "--speed", "instant", "--seed", "1"});
    game.press({"space", "space"});
    std::filesystem::remove(studio.tape());
    const auto deadline = std::chrono::steady_clock::now() + Child::patience;
    // Only a sound makes the game look for a device, and not every sound does.
    while (!studio.hears_within(std::chrono::milliseconds(700)) &&
           std::chrono::steady_clock::now() < deadline) {
        game.press({"space"});
    }
    CHECK(peak_of(studio.samples()) > 0);
}
