#pragma once

#include "shell/history/dice_tally.hpp"
#include "ui/page.hpp"

namespace pegs {

/// The rolls seen against those expected, for people and for computer seats, each with a verdict.
class DicePage {
public:
    /// These unfinished games count too.
    explicit DicePage(std::vector<store::Summary> under_way) : under_way_(std::move(under_way)) {}

    /// `room` is on a card. The games are counted again only when their number changes.
    void put(ui::Page& page, Rect room, const std::vector<store::Summary>& games);

private:
    void put_choices(ui::Page& page, Rect strip);

    std::vector<store::Summary> under_way_;
    std::optional<std::size_t> counted_;
    std::vector<DiceTally> tallies_;
    int kind_ = 0;
    bool totals_ = false;
};

} // namespace pegs
