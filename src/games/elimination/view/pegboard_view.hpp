#pragma once

#include "games/elimination/art/pegs.hpp"
#include "games/elimination/view/layout.hpp"
#include "rules/elimination/pegboard.hpp"
#include "ui/page.hpp"

namespace pegs::elimination {

void put_peg(ui::Page& page, art::PegKind kind, Point centre, double scale, double opacity = 1);

/// The slab with its numbers and its key to the two kinds of peg.
void put_pegboard(ui::Page& page, const EliminationLayout& layout);

/// How one hole appears.
struct HoleLook {
    std::optional<art::PegKind> peg;
    double dropped = 1;    ///< How far the peg has fallen into place.
    bool inviting = false; ///< It would take a peg.
    ui::Look attention;
    bool hinted = false;
};

void put_hole(ui::Page& page, const HoleRow& row, int hole, const HoleLook& look);

std::optional<art::PegKind> peg_in(int hole, Holes open, Holes pegging);

/// A few holes only, for a picture.
void put_small_pegboard(ui::Page& page, Point centre, const std::vector<int>& holes, Holes open,
                        Holes pegging);

} // namespace pegs::elimination
