#pragma once

#include "store/history/fairness.hpp"
#include "store/history/summary.hpp"
#include "table/game_view.hpp"
#include "ui/page.hpp"

namespace pegs {

/// A list of games. Each row is the button that replays its game.
class GamesPage {
public:
    /// Unfinished games have no `clear`.
    GamesPage(const GameViews& views, std::function<void(const store::Summary&)> watch,
              std::function<void()> clear)
        : views_(views), watch_(std::move(watch)), clear_(std::move(clear)) {}

    ui::Block block(const std::vector<store::Summary>& games);

private:
    const GameViews& views_;
    std::function<void(const store::Summary&)> watch_;
    std::function<void()> clear_;
};

/// A row for each player of one game, with a choice of game and of the games that are kept apart.
class StatisticsPage {
public:
    explicit StatisticsPage(const GameViews& views) : views_(views), game_(&views.front()->info()) {}

    /// The sums are done again only when `games` is another list.
    ui::Block block(const std::vector<store::Summary>& games);

private:
    /// Tells one list of games from another without going through it.
    using ListMark = std::tuple<const store::Summary*, std::size_t, std::string>;

    void take_list(const std::vector<store::Summary>& games);
    ui::Block choices();
    void show(const GameInfo* game, store::Standing standing);

    const GameViews& views_;
    ListMark list_;
    std::vector<store::Standing> standings_{store::Standing::fair}; ///< And any others that have games.
    const GameInfo* game_;
    store::Standing standing_ = store::Standing::fair;
    std::optional<store::Statistics> shown_;
};

ui::Option standing_option(store::Standing standing);

/// The rolls seen against those expected, for people and for computer seats, each with a verdict.
class DicePage {
public:
    /// These unfinished games count too.
    explicit DicePage(std::vector<store::Summary> under_way) : under_way_(std::move(under_way)) {}

    /// The games are counted again only when their number changes.
    ui::Block block(const std::vector<store::Summary>& games);

private:
    ui::Block choices();

    std::vector<store::Summary> under_way_;
    std::optional<std::size_t> counted_;
    std::vector<DiceTally> tallies_;
    int kind_ = 0;
    bool totals_ = false;
};

} // namespace pegs
