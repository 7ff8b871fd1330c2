#include "sound/synthesiser.hpp"

#include "sound/track.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace pegs::sound {
namespace {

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

void add_ladder(Track& track, double seconds) {
    constexpr std::array rungs{0, 4, 7, 12, 16, 19};
    const double gap = std::max(seconds, 0.27) / rungs.size();
    double at = 0;
    for (const int rung : rungs) {
        strike_bar(track, at, rung, 0.7 + rung / 60.0, rung == rungs.back() ? 0.45 : 0.25);
        at += gap;
    }
}

/// A wooden slide whistle that wriggles on its way down, and a bump at the bottom.
void add_snake(Track& track, double seconds) {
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
    case Effect::ladder:
        add_ladder(track, cue.seconds);
        return track.peaking_at(ceiling * 0.8);
    case Effect::snake:
        add_snake(track, cue.seconds);
        return track.peaking_at(ceiling * 0.6);
    case Effect::peg:
        knock(track, 0, note(5 + cue.pitch), 1);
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
