#pragma once

#include "games/snakes/art/jump_words.hpp"
#include "games/snakes/view/board_view.hpp"
#include "rules/snakes/editor.hpp"
#include "table/artwork.hpp"
#include "ui/stage.hpp"

namespace pegs::snakes {

/// A line that says what to do next, or why something was not done.
struct EditorPrompt {
    std::string text;
    std::string icon;
    bool refusal = false;
};

/// The board as something to draw on, by pointer or by keys. Its owner keeps the edits.
class BoardEditor {
public:
    BoardEditor(ui::Stage& stage, const Board& board, std::function<void(Board)> on_edit);

    /// Puts up another board. An edit under way is given up.
    void show(const Board& board);
    const BoardView& view() const { return view_; }
    /// The board as it would be if the edit under way were completed.
    const Board& prospect() const { return prospect_ ? *prospect_ : board_; }
    /// The jump of `prospect` that is being drawn, or else the selected one.
    std::optional<Jump> attended() const { return prospect_ ? pencil_.planned() : pencil_.selected(); }
    std::optional<Jump> selected() const { return pencil_.selected(); }
    const JumpWords& set_words() const { return jump_words(set_in(stage_.comfort())); }
    EditorPrompt prompt(bool focused) const;
    /// Takes the place of the prompt until the board is next touched.
    void tell(EditorPrompt remark);

    /// Draws the board and offers it as a control. Returns whether it shows the keyboard's focus.
    bool put_board(ui::Page& page, Rect box);
    /// The handles, the planned jump and the cursor, which go over all else on the board.
    void put_marks(ui::Page& page) const;

    /// Gives up the edit under way, or else puts the cursor away. Returns whether there was either.
    bool back_out();
    void hide_cursor() { cursor_shown_ = false; }

private:
    void drag(Point at, ui::Drag phase);
    bool steer(const ui::KeyPressed& input);
    void enter();
    void move_to(int square);
    void release();
    void give_up_edit();

    ui::Stage& stage_;
    Board board_;
    std::function<void(Board)> on_edit_;
    BoardView view_;
    Pencil pencil_;
    std::optional<Board> prospect_;
    std::optional<EditorPrompt> remark_;
    int cursor_ = 1;
    bool cursor_shown_ = false; ///< The arrows move the cursor, and not the focus.
};

} // namespace pegs::snakes
