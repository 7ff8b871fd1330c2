#include "sound/track.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace pegs::sound {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

/// From 0 to 1 with no corner at either end, and 1 from then on.
double swell(double part) {
    return part >= 1 ? 1 : part * part * (3 - 2 * part);
}

} // namespace

void Track::ring(double at, double hertz, double level, double seconds) {
    constexpr double attack = 0.002;
    constexpr double decay = 5;
    if (hertz >= rate_ / 2) {
        return;
    }
    const std::span<float> samples = stretch(at, seconds);
    const auto last = static_cast<double>(samples.size() - 1);
    // A point that spirals inwards traces a dying sine, at one multiplication a sample.
    const std::complex<double> turn = std::polar(std::exp(-decay / last), full_turn * hertz / rate_);
    std::complex<double> point = level;
    double index = 0;
    for (float& sample : samples) {
        sample += static_cast<float>(point.imag() * swell(index / (attack * rate_)) *
                                     swell(4 * (1 - index / last)));
        point *= turn;
        ++index;
    }
}

void Track::blow(double seconds, double level, const std::function<double(double)>& hertz) {
    const std::span<float> samples = stretch(0, seconds);
    const auto last = static_cast<double>(samples.size() - 1);
    double phase = 0;
    double index = 0;
    for (float& sample : samples) {
        const double part = index++ / last;
        phase += full_turn * hertz(part) / rate_;
        const double wave = std::sin(phase) + 0.12 * std::sin(2 * phase);
        sample += static_cast<float>(level * wave * swell(part * 8) * swell((1 - part) * 4));
    }
}

std::vector<float> Track::peaking_at(double peak) const {
    const float loudest = std::abs(std::ranges::max(samples_, {}, [](float one) { return std::abs(one); }));
    std::vector<float> scaled = samples_;
    for (float& sample : scaled) {
        sample = static_cast<float>(sample * peak / loudest);
    }
    return scaled;
}

std::span<float> Track::stretch(double at, double seconds) {
    const auto first = static_cast<std::size_t>(at * rate_);
    const auto count = static_cast<std::size_t>(seconds * rate_);
    samples_.resize(std::max(samples_.size(), first + count));
    return std::span(samples_).subspan(first, count);
}

} // namespace pegs::sound
