#pragma once

#include "store/history/fairness.hpp"
#include "store/history/summary.hpp"
#include "table/game_view.hpp"
#include "ui/page.hpp"

namespace pegs {

/// The games, newest first. Each row is a button, which replays a finished game and brings back an unfinished
/// one.
class GamesPage {
public:
    using Act = std::function<void(const store::Summary&)>;
    struct Actions {
        Act watch;
        Act watch_unfinished;
        Act bring_back;
        std::function<void()> clear;
    };

    GamesPage(const GameViews& views, Actions actions) : views_(views), actions_(std::move(actions)) {}

    ui::Block block(const std::vector<store::Summary>& finished,
                    const std::vector<store::Summary>& unfinished);

private:
    ui::Block row(const store::Summary& game, int number, bool finished);

    const GameViews& views_;
    Actions actions_;
};

/// A row for each player of one game, with a choice of game and of the games that are kept apart.
class StatisticsPage {
public:
    StatisticsPage(const GameViews& views, const People& people)
        : views_(views), people_(people), game_(&views.front()->info()) {}

    /// The sums are done again only when `games` is another list.
    ui::Block block(const std::vector<store::Summary>& games);

private:
    /// Tells one list of games from another without going through it.
    using ListMark = std::tuple<const store::Summary*, std::size_t, std::string>;

    void take_list(const std::vector<store::Summary>& games);
    ui::Block choices();
    void show(const GameInfo* game, store::Standing standing);

    const GameViews& views_;
    const People& people_;
    ListMark list_;
    std::vector<store::Standing> standings_{store::Standing::fair}; ///< And any others that have games.
    const GameInfo* game_;
    store::Standing standing_ = store::Standing::fair;
    std::optional<store::Statistics> shown_;
};

/// How a person's scores alone have gone lately. Nothing before there are two.
ui::Block trend(const store::PlayerStatistics& player, const GameInfo& game);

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
