#pragma once

#include "engine/chances.hpp"
#include "ui/tween.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pegs {

/// What stands at the end of a player's row: a figure, and a bar if the figure is a share.
struct Gauge {
    std::string figure;
    std::optional<double> part;
};

/// A gauge for each player under one heading, or nothing at all.
struct Gauges {
    std::string heading;
    std::vector<Gauge> by_seat;
};

Gauges chance_gauges(const Chances& chances);

/// Numbers that glide from wherever they are to their latest values.
class Glide {
public:
    /// The first values are taken up at once, and the same ones again change nothing.
    void head_for(const std::vector<double>& values, ui::Tween tween);
    std::vector<double> at(Seconds now) const;
    bool running(Seconds now) const { return tween_.running(now); }

private:
    std::vector<double> from_;
    std::vector<double> to_;
    ui::Tween tween_;
};

} // namespace pegs
