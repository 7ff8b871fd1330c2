#include "games/snakes/workshop/board_editor.hpp"

#include "base/translate.hpp"
#include "ui/widgets.hpp"

#include <utility>

namespace pegs::snakes {
namespace {

std::string edit_refusal(const BoardError& error) {
    switch (error.fault) {
    case BoardFault::starts_on_last:
        return tr("Nothing may start on the last square, {0}: the game ends there.", error.jump.from);
    case BoardFault::two_from_one:
        return tr("Another jump already starts on square {0}.", error.jump.from);
    case BoardFault::leads_to_itself:
        return tr("Both ends cannot be on square {0}.", error.jump.from);
    default:
        return tr("That does not fit on this board.");
    }
}

} // namespace

BoardEditor::BoardEditor(ui::Stage& stage, const Board& board, std::function<void(Board)> on_edit)
    : stage_(stage), board_(board), on_edit_(std::move(on_edit)), view_(Rules{.board = board}) {}

void BoardEditor::show(const Board& board) {
    give_up_edit();
    if (board == board_) {
        return;
    }
    board_ = board;
    view_ = BoardView({.board = board}, &view_);
    cursor_ = std::min(cursor_, board.squares());
    if (std::ranges::count(board.jumps(), pencil_.selected().value_or(Jump{})) == 0) {
        pencil_ = {};
    }
}

void BoardEditor::tell(EditorPrompt remark) {
    stage_.say(remark.text);
    remark_ = std::move(remark);
}

void BoardEditor::give_up_edit() {
    pencil_.cancel();
    prospect_.reset();
    remark_.reset();
}

bool BoardEditor::back_out() {
    if (pencil_.held()) {
        give_up_edit();
        return true;
    }
    return std::exchange(cursor_shown_, false);
}

void BoardEditor::move_to(int square) {
    cursor_ = square;
    pencil_.move_to(square);
    prospect_.reset();
    remark_.reset();
    try {
        if (pencil_.planned()) {
            prospect_ = snakes::edited(board_, pencil_.lifted(), pencil_.planned());
        }
    } catch (const BoardError& error) {
        tell({edit_refusal(error), "warning", true});
    }
}

void BoardEditor::release() {
    prospect_.reset();
    try {
        if (std::optional<Board> next = pencil_.release(board_)) {
            if (const std::optional<Jump> jump = pencil_.selected()) {
                stage_.say(set_words().tell(*jump));
            }
            on_edit_(std::move(*next));
        }
    } catch (const BoardError& error) {
        tell({edit_refusal(error), "warning", true});
    }
}

void BoardEditor::drag(Point at, ui::Drag phase) {
    cursor_shown_ = false;
    const std::optional<int> square = view_.square_at(at);
    if (!square || phase == ui::Drag::given_up) {
        if (phase != ui::Drag::moves) {
            give_up_edit();
        }
        return;
    }
    if (phase == ui::Drag::begins) {
        pencil_.press(board_, *square);
    }
    if (phase != ui::Drag::moves || *square != cursor_) {
        move_to(*square);
    }
    if (phase == ui::Drag::ends) {
        release();
    }
}

void BoardEditor::enter() {
    if (std::exchange(cursor_shown_, true)) {
        remark_.reset();
        pencil_.press(board_, cursor_);
        release();
    }
    if (!remark_) {
        stage_.say(tr("Square {0}", cursor_) + ". " + prompt(true).text);
    }
}

bool BoardEditor::steer(const ui::KeyPressed& input) {
    const std::optional<Point> step = ui::direction_of(input.key);
    if (step && cursor_shown_) {
        move_to(view_.square_beside(cursor_, *step).value_or(cursor_));
        stage_.say(tr("Square {0}", cursor_));
    }
    return step && cursor_shown_;
}

EditorPrompt BoardEditor::prompt(bool focused) const {
    if (remark_) {
        return *remark_;
    }
    if (const std::optional<Jump> jump = pencil_.planned()) {
        return {set_words().tell(*jump), set_words().of(*jump).icon};
    }
    if (pencil_.held()) {
        return {pencil_.lifted() ? tr("Pick a new square for this end.") : tr(set_words().end_prompt),
                "hand"};
    }
    if (focused) {
        return {cursor_shown_ ? tr("Arrows move, Enter picks, and Escape leaves the board.")
                              : tr("Press Enter to draw with the arrow keys."),
                "hand"};
    }
    return {pencil_.selected() ? tr("Drag an end to move it, or draw another.") : tr(set_words().drag_prompt),
            "hand"};
}

bool BoardEditor::put_board(ui::Page& page, Rect box) {
    view_.place(page, box);
    const ui::Look look = page.add({.id = "board",
                                    .label = tr("Board"),
                                    .press = [this] { enter(); },
                                    .preferred = true,
                                    .drag = [this](Point at, ui::Drag phase) { drag(at, phase); },
                                    .key = [this](const ui::KeyPressed& input) { return steer(input); },
                                    .meaning = {ui::Meaning::Role::surface}},
                                   box);
    if (look.focused && !cursor_shown_) {
        ui::focus_ring(page, box, 18);
    }
    view_.put_in_layers(page);
    return look.focused;
}

void BoardEditor::put_marks(ui::Page& page) const {
    if (const std::optional<Jump> jump = pencil_.selected()) {
        view_.outline(page, jump->from, pencil_.held() ? theme::gold : theme::teal);
        view_.outline(page, jump->to, pencil_.held() ? theme::gold : theme::teal);
    }
    if (const std::optional<Jump> jump = pencil_.planned()) {
        if (jump->from != jump->to) {
            view_.put_preview(page, *jump, prospect_ ? 0.85 : 0.4);
        }
        for (const int end : {jump->from, jump->to}) {
            view_.outline(page, end, prospect_ ? theme::teal : theme::red);
        }
    } else if (const std::optional<int> held = pencil_.held()) {
        view_.outline(page, *held, theme::teal);
    }
    if (cursor_shown_) {
        ui::focus_ring(page, view_.square(cursor_), 4);
    }
}

} // namespace pegs::snakes
