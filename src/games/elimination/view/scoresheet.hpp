#pragma once

#include "games/elimination/view/parts.hpp"
#include "table/dialog.hpp"
#include "table/gauges.hpp"

namespace pegs::elimination {

/// A line for each player: the rounds that fit, up to `last_round`, and the running total.
/// Returns the first round shown, which is past `last_round` if there is room for none.
int put_scoresheet(ui::Page& page, Rect box, const TableView& view, int last_round);

/// Each player's chance to win, level with the lines of a scoresheet of the same height.
void put_chance_column(ui::Page& page, Rect box, const TableView& view, const Gauges& gauges);

/// The whole scoresheet, a page of rounds at a time.
class ScoresheetDialog : public Dialog {
public:
    ScoresheetDialog(ui::Stage& stage, const TableView& view);

    void compose(ui::Page& page) override;

private:
    Game game_;
    std::vector<Seat> seats_;
    int owner_;
    std::vector<int> pages_; ///< The last round of each page turned to, from the latest back.
};

} // namespace pegs::elimination
