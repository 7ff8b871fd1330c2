#include "scenes/workshop/scene.hpp"

#include "scenes/confirm_dialog.hpp"
#include "scenes/message_dialog.hpp"
#include "scenes/setup/board_offers.hpp"
#include "scenes/setup/hitch.hpp"
#include "scenes/workshop/guide_dialog.hpp"
#include "scenes/workshop/shelf_dialog.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {

using words::tr;

WorkshopScene::WorkshopScene(App& app)
    : app_(app), safe_(snakes::Board(tr("My board"), 100, 10, {})),
      sketches_(app.draft().value_or(storage::Sketch{*safe_, std::nullopt})),
      easel_(board(), [this](snakes::Board next) { edit(std::move(next)); }),
      take_dropped_(std::make_shared<App::BoardTaker>([this](const snakes::Board& dropped) {
          open({dropped, std::nullopt}, true);
      })) {
    app_.send_dropped_boards_to(take_dropped_);
}

Setup<snakes::Game> WorkshopScene::setup_on(const snakes::Board& board) const {
    Setup<snakes::Game> setup = app_.chosen().snakes;
    setup.rules.board = board;
    return setup;
}

void WorkshopScene::follow_change() {
    easel_.show(board());
    app_.keep_draft(unsaved() ? std::optional(sketches_.now()) : std::nullopt);
}

void WorkshopScene::edit(snakes::Board board) {
    sketches_.change({std::move(board), sketches_.now().origin});
    follow_change();
}

void WorkshopScene::resize(int squares, int columns) {
    snakes::Board next = snakes::resized(board(), squares, columns);
    if (const int lost = static_cast<int>(board().jumps().size() - next.jumps().size()); lost > 0) {
        app_.notify(words::tr_n("{0} ladder or snake no longer fits. Undo brings it back.",
                                "{0} ladders and snakes no longer fit. Undo brings them back.", lost));
    }
    edit(std::move(next));
}

void WorkshopScene::remove_selected() {
    edit(snakes::edited(board(), easel_.selected(), std::nullopt));
}

void WorkshopScene::undo() {
    sketches_.undo();
    follow_change();
}

void WorkshopScene::redo() {
    sketches_.redo();
    follow_change();
}

void WorkshopScene::open(const storage::Sketch& sketch, bool safe) {
    if (const std::optional<std::string> reason = why_too_large(sketch.board)) {
        app_.open_dialog(std::make_unique<MessageDialog>(app_, refused_board_title(), *reason));
        return;
    }
    const auto replace = [this, sketch, safe] {
        if (safe) {
            safe_ = sketch.board;
        }
        sketches_.change(sketch);
        follow_change();
    };
    if (!unsaved() || board().jumps().empty()) {
        replace();
        return;
    }
    const Question question{.title = tr("Replace this board?"),
                            .text =
                                tr("It is not saved. Undo can bring it back until you leave the workshop."),
                            .action = tr("Replace it"),
                            .icon = "board"};
    const auto confirm = [this, replace] {
        app_.close_dialog();
        replace();
    };
    app_.open_dialog(std::make_unique<ConfirmDialog>(app_, confirm, question));
}

void WorkshopScene::save() {
    open_save(app_, board(), sketches_.now().origin, [this](const storage::Origin& saved) {
        safe_ = saved.board;
        sketches_.amend({saved.board, saved});
        follow_change();
    });
}

void WorkshopScene::play() {
    const Setup<snakes::Game> setup = setup_on(board());
    if (const auto hitch = find_hitch(setup.rules)) {
        app_.open_dialog(std::make_unique<MessageDialog>(app_, tr("This cannot be played"), hitch->text));
        return;
    }
    app_.choose(setup);
    app_.play(GameKind::snakes);
}

bool WorkshopScene::key(const ui::KeyPressed& input) {
    switch (input.key) {
    case ui::Key::undo:
        undo();
        return true;
    case ui::Key::redo:
        redo();
        return true;
    case ui::Key::erase:
    case ui::Key::backspace:
        remove_selected();
        return true;
    case ui::Key::escape:
        if (!easel_.back_out()) {
            app_.open_menu();
        }
        return true;
    case ui::Key::help:
        open_guide(app_);
        return true;
    case ui::Key::tab:
        easel_.hide_cursor();
        return false;
    default:
        return false;
    }
}

} // namespace pegs::scenes
