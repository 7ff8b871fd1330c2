#pragma once

#include "scenes/history/dice_tally.hpp"
#include "ui/page.hpp"

namespace pegs::scenes {

/// The rolls seen against those expected, for people and for computer seats, each with a verdict.
class DicePage {
public:
    /// These unfinished games count too.
    explicit DicePage(std::vector<storage::Summary> under_way) : under_way_(std::move(under_way)) {}

    /// `room` is on a card. The games are counted again only when their number changes.
    void put(ui::Page& page, ui::Rect room, const std::vector<storage::Summary>& games);

private:
    void put_choices(ui::Page& page, ui::Rect strip);

    std::vector<storage::Summary> under_way_;
    std::optional<std::size_t> counted_;
    std::vector<DiceTally> tallies_;
    int kind_ = 0;
    bool totals_ = false;
};

} // namespace pegs::scenes
