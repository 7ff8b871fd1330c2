#pragma once

#include "platform/sdl/bitmap.hpp"

#include <vector>

namespace pegs::platform {

/// Where nothing shows through a bitmap: in each row, the opaque pixels to either side of the middle.
class SolidPart {
public:
    SolidPart() = default;
    explicit SolidPart(const Bitmap& bitmap);

    /// The area is measured from the bitmap's corner, and lies inside it.
    bool covers(const SDL_Rect& area) const;

private:
    struct Run {
        int left;
        int right;
    };

    std::vector<Run> rows_;
};

} // namespace pegs::platform
