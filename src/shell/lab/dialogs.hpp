#pragma once

#include "shell/lab/findings.hpp"
#include "table/game_view.hpp"
#include "table/takeaway.hpp"

namespace pegs {

/// A set of rules in the lab.
struct LabRules {
    Setup setup;
    int fewest_players = 0; ///< 0 if they are not asked for.
    bool removable = false;
    /// It is given nothing if the set is removed.
    std::function<void(const std::optional<Setup>&)> change;
};

void open_lab_rules(ui::Stage& stage, const GameView& view, LabRules rules);

/// "7: Trials 16.50%; Exact 16.67%."
std::string row_in_words(const std::vector<std::string>& headings, const std::vector<std::string>& row);

/// The chart's figures, and the ways to save them.
void open_lab_table(const Takeaway& takeaway, const LabQuestion& question, const Findings& findings,
                    bool answered, std::function<std::string(const ui::Ruler&)> chart_as_svg);

struct WorksheetOffer {
    const Worksheet* kind;
    AnyRules rules;
};

void open_worksheets(const Takeaway& takeaway, std::vector<WorksheetOffer> offers, Seed seed);

} // namespace pegs
