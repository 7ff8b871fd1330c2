#pragma once

namespace pegs::sound {

enum class Effect { dice, hop, ladder, snake, peg, win, loss };

/// One sound that is asked for.
struct Cue {
    Effect effect = Effect::hop;
    double seconds = 0; ///< How long the dice tumble, or a token climbs or slides.
    double pitch = 0;   ///< Of a hop or a peg, in semitones above its lowest.
};

/// Each hop of a walk is higher than the one before. `count` runs from 1 to `hops`.
Cue hop(int count, int hops);
/// A higher hole has a higher knock.
Cue peg(int hole);

} // namespace pegs::sound
