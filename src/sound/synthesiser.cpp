#include "sound/synthesiser.hpp"

#include "base/lists.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <functional>
#include <iterator>
#include <numbers>
#include <span>

namespace pegs::sound {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

/// From 0 to 1 with no corner at either end, and 1 from then on.
double swell(double part) {
    return part >= 1 ? 1 : part * part * (3 - 2 * part);
}

/// Samples that tones are added to. Each tone rises from silence and returns to it, so none clicks.
class Track {
public:
    explicit Track(int rate) : rate_(rate) {}

    /// A struck tone that starts `at` a time, and has died away `seconds` later.
    void ring(double at, double hertz, double level, double seconds) {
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

    /// A blown tone from the track's start. `hertz` is asked for each part of its length, from 0 to 1.
    void blow(double seconds, double level, const std::function<double(double)>& hertz) {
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

    std::vector<float> peaking_at(double peak) const {
        const float loudest =
            std::abs(std::ranges::max(samples_, {}, [](float one) { return std::abs(one); }));
        std::vector<float> scaled = samples_;
        for (float& sample : scaled) {
            sample = static_cast<float>(sample * peak / loudest);
        }
        return scaled;
    }

private:
    /// Lengthens the track if need be.
    std::span<float> stretch(double at, double seconds) {
        const auto first = static_cast<std::size_t>(at * rate_);
        const auto count = static_cast<std::size_t>(seconds * rate_);
        samples_.resize(std::max(samples_.size(), first + count));
        return std::span(samples_).subspan(first, count);
    }

    double rate_;
    std::vector<float> samples_;
};

/// The hertz of a note, given in semitones from the G above middle C. Every tune is in G major.
double note(double semitones) {
    return 392 * std::exp2(semitones / 12);
}

/// A xylophone's bar under a soft mallet. Its overtone is two octaves up, and dies first.
void strike_bar(Track& track, double at, double semitones, double level, double seconds) {
    track.ring(at, note(semitones), level, seconds);
    track.ring(at, note(semitones + 24), level * 0.16 * std::exp2(-semitones / 12), seconds / 3);
}

/// A small block of wood, whose overtones make no chord.
void knock(Track& track, double at, double hertz, double level) {
    track.ring(at, hertz * 0.43, level * 0.5, 0.07);
    track.ring(at, hertz, level, 0.06);
    track.ring(at, hertz * 1.71, level * 0.5, 0.035);
    track.ring(at, hertz * 2.83, level * 0.25, 0.02);
}

void add_dice(Track& track, double seconds) {
    struct Bounce {
        double part;
        double hertz;
        double level;
    };
    constexpr std::array<Bounce, 9> bounces{{{0, 760, 0.9},
                                             {0.06, 930, 0.7},
                                             {0.16, 840, 0.5},
                                             {0.31, 700, 1},
                                             {0.37, 890, 0.7},
                                             {0.5, 800, 0.3},
                                             {0.63, 730, 0.55},
                                             {0.7, 910, 0.4},
                                             {0.92, 780, 0.2}}};
    for (const Bounce& bounce : bounces) {
        knock(track, bounce.part * std::max(seconds, 0.16), bounce.hertz, bounce.level);
    }
}

void add_climb(Track& track, double seconds) {
    constexpr std::array rungs{0, 4, 7, 12, 16, 19};
    const double gap = std::max(seconds, 0.27) / rungs.size();
    double at = 0;
    for (const int rung : rungs) {
        strike_bar(track, at, rung, 0.7 + rung / 60.0, rung == rungs.back() ? 0.45 : 0.25);
        at += gap;
    }
}

/// A wooden slide whistle that wriggles on its way down, and a bump at the bottom.
void add_slide(Track& track, double seconds) {
    const double length = std::max(seconds, 0.3) * 0.9;
    track.blow(length, 0.55, [length](double part) {
        return note(12 - 17 * part + 0.6 * std::sin(2 * std::numbers::pi * 5 * part * length));
    });
    strike_bar(track, length, -5, 1, 0.22);
}

void add_win(Track& track) {
    double at = 0;
    for (const int step : {0, 4, 7, 12, 7}) {
        strike_bar(track, at, step, 1, 0.35);
        at += step == 12 ? 0.22 : 0.11;
    }
    for (const int step : {0, 7, 12, 16}) {
        strike_bar(track, at, step, 0.55, 1);
        at += 0.018;
    }
}

/// Three falling notes that come home in the major: "never mind".
void add_loss(Track& track) {
    strike_bar(track, 0, 4, 1, 0.55);
    strike_bar(track, 0.22, 2, 0.85, 0.55);
    strike_bar(track, 0.48, 0, 0.7, 0.9);
    strike_bar(track, 0.48, -5, 0.35, 0.9);
}

} // namespace

Cue hop(int count, int hops) {
    constexpr std::array major_scale{0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24};
    // Anything above two octaves is shrill, so a longer walk takes smaller steps.
    if (hops > std::ssize(major_scale)) {
        return {
            .effect = Effect::hop, .pitch = major_scale.back() * (count - 1.0) / (hops - 1), .count = count};
    }
    return {.effect = Effect::hop,
            .pitch = static_cast<double>(major_scale.at(to_size(count - 1))),
            .count = count};
}

Cue peg(int hole) {
    return {.effect = Effect::peg, .pitch = (hole - 1) / 2.0};
}

Cue clack(int tile) {
    return {.effect = Effect::clack, .pitch = peg(tile).pitch};
}

std::vector<float> synthesise(const Cue& cue, int rate) {
    Track track(rate);
    switch (cue.effect) {
    case Effect::dice:
        add_dice(track, cue.seconds);
        return track.peaking_at(ceiling * 0.9);
    case Effect::hop:
        strike_bar(track, 0, cue.pitch, 1, 0.15);
        // The ear makes more of high notes.
        return track.peaking_at(ceiling * (0.9 - cue.pitch / 80));
    case Effect::climb:
        add_climb(track, cue.seconds);
        return track.peaking_at(ceiling * 0.8);
    case Effect::slide:
        add_slide(track, cue.seconds);
        return track.peaking_at(ceiling * 0.6);
    case Effect::peg:
        knock(track, 0, note(5 + cue.pitch), 1);
        return track.peaking_at(ceiling);
    case Effect::clack:
        // The tile strikes the box, which booms, and bounces once.
        knock(track, 0, note(15 + cue.pitch), 1);
        knock(track, 0, note(-4), 0.7);
        knock(track, 0.045, note(17 + cue.pitch), 0.35);
        return track.peaking_at(ceiling);
    case Effect::win:
        add_win(track);
        return track.peaking_at(ceiling);
    case Effect::loss:
        add_loss(track);
        return track.peaking_at(ceiling * 0.6);
    }
    return {};
}

} // namespace pegs::sound
