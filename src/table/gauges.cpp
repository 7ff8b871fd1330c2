#include "table/gauges.hpp"

#include "engine/words/odds.hpp"

namespace pegs {

Gauges chance_gauges(const Chances& chances) {
    Gauges all{words::chance_heading(chances.method, chances.with_ties)};
    all.by_seat.reserve(chances.by_seat.size());
    for (const double chance : chances.by_seat) {
        all.by_seat.push_back({words::percent(chance, chances.method), chance});
    }
    return all;
}

void Glide::head_for(const std::vector<double>& values, ui::Tween tween) {
    if (to_.empty()) {
        from_ = values;
    } else if (values != to_) {
        from_ = at(tween.start);
        tween_ = tween;
    }
    to_ = values;
}

std::vector<double> Glide::at(Seconds now) const {
    std::vector<double> values(to_.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = std::lerp(from_[index], to_[index], ui::ease_in_out(tween_.progress(now)));
    }
    return values;
}

} // namespace pegs
