#pragma once

#include "games/snakes/store/workshop_file.hpp"
#include "games/snakes/view/library.hpp"
#include "games/snakes/workshop/board_editor.hpp"
#include "games/snakes/workshop/figures.hpp"

namespace pegs::snakes {

/// All that the workshop uses.
struct WorkshopKit {
    ui::Stage& stage;
    Navigator& navigator;
    Worker& worker;
    const Session& session; ///< Its seed is the generator's first.
    BoardLibrary& library;
    WorkshopFile& file;
    std::filesystem::path data_folder;
};

/// Where a board is designed. It opens on the board that was last here.
class WorkshopScene : public ui::Scene {
public:
    explicit WorkshopScene(const WorkshopKit& kit);

    std::string name() const override { return "workshop"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    std::string position() const override;

private:
    const Board& board() const { return versions_.now().board; }
    bool unsaved() const;

    void edit(Board board);
    void resize(int squares, int columns);
    void remove_selected();
    void undo();
    void redo();
    /// Brings the picture and its file up to date.
    void follow_change();
    /// Asks first over unsaved work. A `safe` board can be had again from where it came.
    void open(const WorkshopBoard& design, bool safe);
    void save();
    /// A saved board was renamed or deleted.
    void follow_saved_board(const SavedBoard& old, const std::optional<SavedBoard>& now);
    void play();

    ui::Block heading(const ui::Page& page);
    ui::Block tools();
    ui::Block sizes();

    const WorkshopKit& kit_;
    Undoable<WorkshopBoard> versions_;
    std::optional<Board> safe_; ///< As last opened, if that was not from the saved boards.
    BoardEditor editor_;
    LiveFigures figures_;
    bool heat_ = false;
    std::shared_ptr<BoardLibrary::Taker> take_dropped_;
};

} // namespace pegs::snakes
