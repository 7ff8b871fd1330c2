#pragma once

#include "scenes/app.hpp"
#include "scenes/workshop/easel.hpp"
#include "scenes/workshop/insight.hpp"

namespace pegs::scenes {

/// Where a board is designed. It opens on the board that was last here.
class WorkshopScene : public ui::Scene {
public:
    explicit WorkshopScene(App& app);

    std::string name() const override { return "workshop"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    const snakes::Board& board() const { return sketches_.now().board; }
    bool unsaved() const;
    /// The players and rules last chosen, on this board.
    Setup<snakes::Game> setup_on(const snakes::Board& board) const;

    void edit(snakes::Board board);
    void resize(int squares, int columns);
    void remove_selected();
    void undo();
    void redo();
    /// Brings the picture and the draft on disk up to date.
    void follow_change();
    /// Asks first over unsaved work. A `safe` board can be had again from where it came.
    void open(const storage::Sketch& sketch, bool safe);
    void save();
    /// A saved board was renamed or deleted.
    void follow_shelf(const storage::Origin& old, const std::optional<storage::Origin>& now);
    void play();

    void put_heading(ui::Page& page, ui::Rect strip);
    void put_tools(ui::Page& page, ui::Rect strip);
    void put_sizes(ui::Page& page, ui::Rect box);

    App& app_;
    snakes::Undoable<storage::Sketch> sketches_;
    std::optional<snakes::Board> safe_; ///< As last opened, if that was not from the saved boards.
    Easel easel_;
    Insight insight_;
    bool heat_ = false;
    std::shared_ptr<DroppedBoards::Taker> take_dropped_;
};

} // namespace pegs::scenes
