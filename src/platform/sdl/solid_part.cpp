#include "platform/sdl/solid_part.hpp"

#include <algorithm>
#include <iterator>

namespace pegs::platform {

SolidPart::SolidPart(const Bitmap& bitmap) {
    const auto see_through = [](Pixel pixel) { return pixel < opaque; };
    rows_.reserve(bitmap.height());
    for (int y = 0; y < bitmap.height(); ++y) {
        const std::span<const Pixel> row = bitmap.row(y);
        const auto middle = row.begin() + bitmap.width() / 2;
        const auto left = std::find_if(std::reverse_iterator(middle), row.rend(), see_through).base();
        const auto right = std::find_if(middle, row.end(), see_through);
        rows_.push_back({static_cast<int>(left - row.begin()), static_cast<int>(right - row.begin())});
    }
}

bool SolidPart::covers(const SDL_Rect& area) const {
    return std::ranges::all_of(std::span(rows_).subspan(area.y, area.h),
                               [&](Run run) { return run.left <= area.x && area.x + area.w <= run.right; });
}

} // namespace pegs::platform
