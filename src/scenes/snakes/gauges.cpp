#include "scenes/snakes/gauges.hpp"

namespace pegs::scenes {

void Glide::head_for(const std::vector<double>& values, ui::Tween tween) {
    if (to_.empty()) {
        from_ = values;
    } else if (values != to_) {
        from_ = at(tween.start);
        tween_ = tween;
    }
    to_ = values;
}

std::vector<double> Glide::at(ui::Seconds now) const {
    std::vector<double> values(to_.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = std::lerp(from_[index], to_[index], ui::ease_in_out(tween_.progress(now)));
    }
    return values;
}

} // namespace pegs::scenes
