#include "scenes/workshop/easel.hpp"

#include "ui/widgets.hpp"
#include "words/translate.hpp"

#include <utility>

namespace pegs::scenes {
namespace {

using words::tr;

std::string edit_refusal(const snakes::BoardError& error) {
    switch (error.fault) {
    case snakes::BoardFault::starts_on_last:
        return tr("Nothing may start on the last square, {0}: the game ends there.", error.jump.from);
    case snakes::BoardFault::two_from_one:
        return tr("A ladder or a snake already starts on square {0}.", error.jump.from);
    case snakes::BoardFault::leads_to_itself:
        return tr("Both ends cannot be on square {0}.", error.jump.from);
    default:
        return tr("That does not fit on this board.");
    }
}

std::optional<ui::Point> arrow_step(ui::Key key) {
    switch (key) {
    case ui::Key::left:
        return ui::Point{-1, 0};
    case ui::Key::right:
        return ui::Point{1, 0};
    case ui::Key::up:
        return ui::Point{0, -1};
    case ui::Key::down:
        return ui::Point{0, 1};
    default:
        return std::nullopt;
    }
}

EaselPrompt sketch_prompt(snakes::Jump jump) {
    return jump.is_ladder() ? EaselPrompt{tr("A ladder from {0} up to {1}.", jump.from, jump.to), "ladder"}
                            : EaselPrompt{tr("A snake from {0} down to {1}.", jump.from, jump.to), "snake"};
}

} // namespace

Easel::Easel(const snakes::Board& board, std::function<void(snakes::Board)> on_edit)
    : board_(board), on_edit_(std::move(on_edit)), view_(snakes::Rules{.board = board}) {}

void Easel::show(const snakes::Board& board) {
    drop_sketch();
    if (board == board_) {
        return;
    }
    board_ = board;
    view_ = BoardView({.board = board}, view_);
    cursor_ = std::min(cursor_, board.squares());
    if (std::ranges::count(board.jumps(), pencil_.selected().value_or(snakes::Jump{})) == 0) {
        pencil_ = {};
    }
}

void Easel::drop_sketch() {
    pencil_.cancel();
    prospect_.reset();
    remark_.reset();
}

bool Easel::back_out() {
    if (pencil_.held()) {
        drop_sketch();
        return true;
    }
    return std::exchange(cursor_shown_, false);
}

void Easel::move_to(int square) {
    cursor_ = square;
    pencil_.move_to(square);
    prospect_.reset();
    remark_.reset();
    try {
        if (pencil_.sketch()) {
            prospect_ = snakes::edited(board_, pencil_.lifted(), pencil_.sketch());
        }
    } catch (const snakes::BoardError& error) {
        tell({edit_refusal(error), "warning", true});
    }
}

void Easel::release() {
    prospect_.reset();
    try {
        if (std::optional<snakes::Board> next = pencil_.release(board_)) {
            on_edit_(std::move(*next));
        }
    } catch (const snakes::BoardError& error) {
        tell({edit_refusal(error), "warning", true});
    }
}

void Easel::drag(ui::Point at, ui::Drag phase) {
    cursor_shown_ = false;
    const std::optional<int> square = view_.square_at(at);
    if (!square || phase == ui::Drag::given_up) {
        if (phase != ui::Drag::moves) {
            drop_sketch();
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

void Easel::enter() {
    if (std::exchange(cursor_shown_, true)) {
        remark_.reset();
        pencil_.press(board_, cursor_);
        release();
    }
}

bool Easel::steer(const ui::KeyPressed& input) {
    const std::optional<ui::Point> step = arrow_step(input.key);
    if (step && cursor_shown_) {
        move_to(view_.square_beside(cursor_, *step).value_or(cursor_));
    }
    return step && cursor_shown_;
}

EaselPrompt Easel::prompt(bool focused) const {
    if (remark_) {
        return *remark_;
    }
    if (const std::optional<snakes::Jump> jump = pencil_.sketch()) {
        return sketch_prompt(*jump);
    }
    if (pencil_.held()) {
        return {pencil_.lifted() ? tr("Pick a new square for this end.")
                                 : tr("Pick the other end: higher for a ladder, lower for a snake."),
                "hand"};
    }
    if (focused) {
        return {cursor_shown_ ? tr("Arrows move, Enter picks, and Escape leaves the board.")
                              : tr("Press Enter to draw with the arrow keys."),
                "hand"};
    }
    return {pencil_.selected() ? tr("Drag an end to move it, or draw another.")
                               : tr("Drag from square to square: up for a ladder, down for a snake."),
            "hand"};
}

bool Easel::put_board(ui::Page& page, ui::Rect box) {
    view_.place(box);
    const ui::Look look = page.add({.id = "board",
                                    .label = tr("Board"),
                                    .box = box,
                                    .press = [this] { enter(); },
                                    .preferred = true,
                                    .drag = [this](ui::Point at, ui::Drag phase) { drag(at, phase); },
                                    .key = [this](const ui::KeyPressed& input) { return steer(input); }});
    if (look.focused && !cursor_shown_) {
        ui::focus_ring(page, box, 18);
    }
    view_.put_in_layers(page);
    return look.focused;
}

void Easel::put_marks(ui::Page& page) const {
    if (const std::optional<snakes::Jump> jump = pencil_.selected()) {
        view_.outline(page, jump->from, pencil_.held() ? ui::theme::gold : ui::theme::teal);
        view_.outline(page, jump->to, pencil_.held() ? ui::theme::gold : ui::theme::teal);
    }
    if (const std::optional<snakes::Jump> jump = pencil_.sketch()) {
        if (jump->from != jump->to) {
            view_.put_sketch(page, *jump, prospect_ ? 0.85 : 0.4);
        }
        for (const int end : {jump->from, jump->to}) {
            view_.outline(page, end, prospect_ ? ui::theme::teal : ui::theme::red);
        }
    } else if (const std::optional<int> held = pencil_.held()) {
        view_.outline(page, *held, ui::theme::teal);
    }
    if (cursor_shown_) {
        ui::focus_ring(page, view_.square(cursor_), 4);
    }
}

} // namespace pegs::scenes
