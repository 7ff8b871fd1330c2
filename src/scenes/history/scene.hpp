#pragma once

#include "scenes/history/dice_page.hpp"
#include "scenes/history/games_page.hpp"
#include "scenes/history/statistics_page.hpp"
#include "storage/history/history.hpp"
#include "ui/scene.hpp"
#include "ui/worker.hpp"

namespace pegs::scenes {

class App;

/// The finished games, their statistics and their dice. The worker reads the folder.
class HistoryScene : public ui::Scene {
public:
    explicit HistoryScene(App& app);

    std::string name() const override { return "history"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    void scroll(int lines, ui::Point at, ui::Size page) override;
    bool busy() const override { return listing_ == nullptr; }

private:
    enum class Tab { games, statistics, dice };

    void update() override;
    void load(bool clear_first);
    void follow_reviews();
    void ask_to_clear();
    void watch(const storage::Summary& game);
    void put_heading(ui::Page& page, ui::Rect strip);
    void put_open_tab(ui::Page& page, ui::Rect room, const std::vector<storage::Summary>& games);

    App& app_;
    storage::History history_;
    ui::Task<storage::Listing> loading_;
    const storage::Listing* listing_ = nullptr; ///< Null until `loading_` is done.
    ui::Task<storage::Listing> reviewing_;
    Tab tab_ = Tab::games;
    GamesPage games_{[this](const storage::Summary& game) { watch(game); }, [this] { ask_to_clear(); }};
    StatisticsPage statistics_;
    DicePage dice_;
};

} // namespace pegs::scenes
