#pragma once

#include "base/worker.hpp"
#include "shell/history/pages.hpp"
#include "store/history/history.hpp"
#include "store/save/kept_games.hpp"
#include "table/takeaway.hpp"
#include "ui/scene.hpp"

namespace pegs {

/// The games that are on no table, their statistics and their dice. The worker reads the folder.
class HistoryScene : public ui::Scene {
public:
    HistoryScene(ui::Stage& stage, Navigator& navigator, const GameViews& views, const Takeaway& takeaway,
                 const store::DataFolder& folder, const People& people);

    std::string name() const override { return "history"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    bool busy() const override { return listing_ == nullptr; }

private:
    enum class Tab { games, statistics, dice };

    void update() override;
    void load(bool clear_first);
    void follow_reviews();
    void ask_to_clear();

    ui::Block heading();
    ui::Block open_tab(const std::vector<store::Summary>& games);

    ui::Stage& stage_;
    Navigator& navigator_;
    const GameViews& views_;
    Takeaway takeaway_;
    Worker& worker_;
    store::History history_;
    store::KeptGames kept_;
    Task<std::vector<store::Summary>> unfinished_; ///< It comes before the listing.
    Task<store::Listing> loading_;
    const store::Listing* listing_ = nullptr; ///< Null until `loading_` is done.
    Task<store::Listing> reviewing_;
    Tab tab_ = Tab::games;
    GamesPage games_{views_,
                     {[this](const store::Summary& game) { navigator_.open_replay(history_.file_of(game)); },
                      [this](const store::Summary& game) { navigator_.open_replay(kept_.file_of(game)); },
                      [this](const store::Summary& game) { navigator_.bring_back(kept_.file_of(game)); },
                      [this] { ask_to_clear(); }}};
    StatisticsPage statistics_;
    DicePage dice_;
};

} // namespace pegs
