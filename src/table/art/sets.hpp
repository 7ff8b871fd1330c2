#pragma once

#include "draw/drawing.hpp"

#include <array>
#include <string_view>

namespace pegs::draw {

/// What boards, frames and trays are made of. Ink must be legible on it.
struct Material {
    Colour light;
    Colour dark;
    Colour edge;
    Colour glint;
    Colour grain; ///< Transparent if it has none.
};

/// The colours of a board of squares.
struct Chequer {
    Colour odd;
    std::array<Colour, 3> even; ///< From the bottom row to the top.
    Colour number;
    Colour arrow;
    Colour floor; ///< Between the squares.
};

/// Each game has a felt of its own.
enum class Felt { first, second };
enum class Climb { ladder, vine, rocket };
enum class Slide { serpent, comet };
/// What frames are trimmed with, and pegs marked with.
enum class Trim { plain, flowers, planets };

/// One look for all the games. Only the art reads it.
struct Set {
    std::string_view id;
    const char* name;     ///< Marked with `tr_later`.
    const char* backdrop; ///< A tile of `backdrop_tile`, in the assets folder. Cream must be legible on it.
    Material material;
    std::array<Colour, 2> felts;
    Chequer chequer;
    Climb climb;
    Slide slide;
    Trim trim;

    Colour felt(Felt which) const { return felts.at(static_cast<std::size_t>(which)); }
};

constexpr Size backdrop_tile{640, 450};

/// The usual one is first.
const std::vector<Set>& sets();
inline const Set& usual_set() {
    return sets().front();
}
/// Its place among them. An unknown id stands for the usual one.
int place_of_set(std::string_view id);

} // namespace pegs::draw
