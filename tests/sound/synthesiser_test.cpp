#include "sound/synthesiser.hpp"

#include "support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

using namespace pegs::sound;

namespace {

/// The pitch of a sine that changes as fast as these samples do, for their size.
double brightness(const std::vector<float>& samples, int rate) {
    double size = 0;
    double change = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        size += std::pow(samples[index], 2);
        change += std::pow(samples[index] - samples[index - 1], 2);
    }
    return std::sqrt(change / size) * rate / (2 * std::numbers::pi);
}

} // namespace

TEST_CASE("Every sound is short and soft, with no click and no offset") {
    const int rate = GENERATE(22050, 48000);
    const Cue cue =
        GENERATE(Cue{Effect::dice}, Cue{Effect::dice, 1.12}, hop(1, 60), hop(60, 60), Cue{Effect::climb},
                 Cue{Effect::climb, 1}, Cue{Effect::slide}, Cue{Effect::slide, 1}, peg(1), peg(12), clack(1),
                 clack(12), Cue{Effect::win}, Cue{Effect::loss});
    CAPTURE(rate, cue.effect, cue.seconds, cue.pitch);
    const std::vector<float> samples = synthesise(cue, rate);
    const auto count = static_cast<double>(samples.size());
    const double peak = std::max(std::ranges::max(samples), -std::ranges::min(samples));
    CHECK(count / rate < 1.8);
    CHECK(peak > 0.1);
    CHECK(peak * voices < 0.97);
    CHECK(std::abs(samples[1]) < 0.001);
    CHECK(std::abs(samples[samples.size() - 2]) < 0.001);
    CHECK(std::abs(std::accumulate(samples.begin(), samples.end(), 0.0) / count) < 0.0005);
    CHECK(brightness(samples, rate) < 1700);
}

TEST_CASE("Each hop of a walk is higher than the last, however long the walk") {
    constexpr int rate = 22050;
    const int hops = GENERATE(6, 15, 16, 40);
    double last = 380;
    for (int count = 1; count <= hops; ++count) {
        const double hertz = brightness(synthesise(hop(count, hops), rate), rate);
        CHECK(hertz > last);
        last = hertz;
    }
}
