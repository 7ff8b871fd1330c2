#pragma once

#include <vector>

namespace pegs::sound {

enum class Effect { dice, hop, climb, slide, peg, clack, win, loss };

/// One sound that is asked for.
struct Cue {
    Effect effect = Effect::hop;
    double seconds = 0; ///< How long the dice tumble, or a token climbs or slides.
    double pitch = 0;   ///< Of a hop, a peg or a tile, in semitones above its lowest.
    int count = 0;      ///< Which hop of its walk this is.
};

/// Each hop of a walk is higher than the one before. `count` runs from 1 to `hops`.
Cue hop(int count, int hops);
/// A higher hole has a higher knock.
Cue peg(int hole);
/// A hinged tile falls.
Cue clack(int tile);

/// So many sounds may play at once.
constexpr int voices = 4;
/// How many of them a cue may look among for a free one. The last is kept for the end of a game.
constexpr int voices_for(const Cue& cue) {
    return cue.effect == Effect::win || cue.effect == Effect::loss ? voices : voices - 1;
}
/// No sample is further from 0 than this, so all the voices together stay below 1 and never clip.
constexpr double ceiling = 0.96 / voices;

/// One channel of samples, `rate` to a second, which begin and end at 0.
std::vector<float> synthesise(const Cue& cue, int rate);

} // namespace pegs::sound
