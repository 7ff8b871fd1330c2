#pragma once

#include <functional>
#include <span>
#include <vector>

namespace pegs::sound {

/// Samples that tones are added to. Each tone rises from silence and returns to it, so none clicks.
class Track {
public:
    explicit Track(int rate) : rate_(rate) {}

    /// A struck tone that starts `at` a time, and has died away `seconds` later.
    void ring(double at, double hertz, double level, double seconds);
    /// A blown tone from the track's start. `hertz` is asked for each part of its length, from 0 to 1.
    void blow(double seconds, double level, const std::function<double(double part)>& hertz);

    std::vector<float> peaking_at(double peak) const;

private:
    /// Lengthens the track if need be.
    std::span<float> stretch(double at, double seconds);

    double rate_;
    std::vector<float> samples_;
};

} // namespace pegs::sound
