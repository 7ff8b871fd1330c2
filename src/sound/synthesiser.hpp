#pragma once

#include "sound/cue.hpp"

#include <vector>

namespace pegs::sound {

/// So many sounds may play at once.
constexpr int voices = 4;
/// No sample is further from 0 than this, so all the voices together stay below 1 and never clip.
constexpr double ceiling = 0.96 / voices;

/// One channel of samples, `rate` to a second, which begin and end at 0.
std::vector<float> synthesise(const Cue& cue, int rate);

} // namespace pegs::sound
