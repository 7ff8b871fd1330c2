#pragma once

#include "engine/setup.hpp"
#include "table/art/sets.hpp"

namespace pegs::draw {

/// A die about 80 wide, centred on the origin and turned clockwise. Its bounds are the same at every angle.
/// Up to six sides it shows pips; with more it is a polyhedron with a label.
/// Throws std::out_of_range unless 1 <= face <= sides.
Drawing die(int face, int sides, double degrees);

/// The same in black lines, so many points wide, for a page that is to be copied.
Drawing plain_die(int face, int sides, double width);

constexpr int token_count = 8;

enum class Mood { calm, blinking, pleased, dizzy, waving };

/// How a character holds itself.
struct Pose {
    Mood mood = Mood::calm;
    int lean = 0; ///< In degrees, clockwise, and at most `most_lean` either way.
};

constexpr int most_lean = 12;

/// A player's character, about 30 wide and 48 high, with its feet at the origin. In order their heads are a
/// heart, star, circle, square, triangle, moon, flower and diamond. A computer is the robot of its level, and
/// wears the shape on its chest. A white rim sets a character off from a busy board.
/// Throws std::out_of_range unless 0 <= token < token_count.
Drawing token(int token, bool rim, Brain brain = Brain::human, Pose pose = {});

Colour token_colour(int token);

constexpr int confetti_kinds = 12;

// These are centred on the origin.

/// A scrap of paper about 16 across. Any `kind` will do: they repeat after `confetti_kinds`.
Drawing confetti(int kind, double degrees);
/// A gold cup about 120 high.
Drawing trophy();
/// A soft golden sunburst to stand behind a winner.
Drawing rays(double radius);

/// Four points, one straight up.
Path sparkle(Point centre, double radius);
/// Six petals.
Path blossom(Point centre, double radius);
/// It points up from its stalk at the origin, and is 26 long.
Drawing leaf();
/// A ringed planet, 26 wide.
Drawing planet(Colour colour);

/// A block whose top face runs from the origin to (w, h); its edge shows for `thickness` below that.
/// The seed picks the grain. No time goes on a `hidden` part, which the caller must cover.
Drawing slab(const Material& material, double w, double h, double radius, double thickness, unsigned seed,
             bool shadow = true, Rect hidden = {});
/// Small ornaments along the sides of a box, reaching 9 from them.
Drawing trimming(Trim trim, Rect box);

/// A stitched inlay of felt from the origin to (w, h).
Drawing felt(double w, double h, double radius, Colour colour);

/// Felt in a rim, for the dice, from the origin to (w, h).
Drawing tray(const Set& set, double w, double h);

/// The soft patch of shadow under something small, centred on the origin.
Drawing soft_shadow(double x_radius, double y_radius);

} // namespace pegs::draw
