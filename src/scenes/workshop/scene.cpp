#include "scenes/workshop/scene.hpp"

#include "scenes/common/board_offers.hpp"
#include "scenes/common/hitch.hpp"
#include "scenes/dialogs/confirm.hpp"
#include "scenes/dialogs/message.hpp"
#include "scenes/workshop/guide_dialog.hpp"
#include "scenes/workshop/shelf_dialog.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {

using words::tr;

namespace {

snakes::Board first_board() {
    return {tr("My board"), 100, 10, {}};
}

/// The board that was last in the workshop. Its file may have been changed or removed since.
storage::Sketch last_sketch(App& app) {
    storage::Sketch sketch = app.draft().value_or(storage::Sketch{first_board(), std::nullopt});
    if (sketch.origin) {
        const std::optional<snakes::Board> on_disk = offer_from_file(sketch.origin->file).board;
        if (!on_disk) {
            sketch.origin.reset();
        } else if (sketch.board == sketch.origin->board) {
            sketch.board = sketch.origin->board = *on_disk;
        }
    }
    return sketch;
}

} // namespace

WorkshopScene::WorkshopScene(App& app)
    : app_(app), sketches_(last_sketch(app)), safe_(first_board()),
      easel_(board(), [this](snakes::Board next) { edit(std::move(next)); }),
      take_dropped_(std::make_shared<DroppedBoards::Taker>([this](const snakes::Board& dropped) {
          open({dropped, std::nullopt}, true);
      })) {
    app_.dropped_boards().send_to(take_dropped_);
}

bool WorkshopScene::unsaved() const {
    if (const std::optional<storage::Origin>& origin = sketches_.now().origin) {
        return board() != origin->board;
    }
    return board() != safe_ &&
           std::ranges::count(snakes::built_in_boards(), board(), &snakes::BuiltInBoard::board) == 0;
}

Setup<snakes::Game> WorkshopScene::setup_on(const snakes::Board& board) const {
    Setup<snakes::Game> setup = app_.chosen().snakes;
    setup.rules.board = board;
    return setup;
}

void WorkshopScene::follow_change() {
    easel_.show(board());
    app_.keep_draft(sketches_.now());
}

void WorkshopScene::edit(snakes::Board board) {
    sketches_.change({std::move(board), sketches_.now().origin});
    follow_change();
}

void WorkshopScene::resize(int squares, int columns) {
    snakes::Board next = snakes::resized(board(), squares, columns);
    const int lost = static_cast<int>(board().jumps().size() - next.jumps().size());
    edit(std::move(next));
    if (lost > 0) {
        easel_.tell({words::tr_n("{0} ladder or snake no longer fits. Undo brings it back.",
                                 "{0} ladders and snakes no longer fit. Undo brings them back.", lost),
                     "warning", true});
    }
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
        app_.open_dialog<MessageDialog>(refused_board_title(), *reason);
        return;
    }
    const auto replace = [this, sketch, safe] {
        if (safe && !sketch.origin) {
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

    app_.open_dialog<ConfirmDialog>(replace, question);
}

void WorkshopScene::save() {
    open_save(app_, board(), sketches_.now().origin, [this](const storage::Origin& saved) {
        sketches_.amend_all([&saved](storage::Sketch& sketch) {
            if (sketch.origin && sketch.origin->file == saved.file) {
                sketch.origin = saved;
            }
        });
        sketches_.amend({saved.board, saved});
        follow_change();
        easel_.tell(
            {tr("“{0}” is saved. You can choose it in Players & rules.", saved.board.name()), "check"});
    });
}

void WorkshopScene::follow_shelf(const storage::Origin& old, const std::optional<storage::Origin>& now) {
    sketches_.amend_all([&](storage::Sketch& sketch) {
        if (!sketch.origin || sketch.origin->file != old.file) {
            return;
        }
        if (!now) {
            sketch.origin.reset();
            return;
        }
        // Only the name is taken, so that a change made to the file meanwhile is still noticed on saving.
        const std::string& name = now->board.name();
        sketch = {storage::renamed(sketch.board, name),
                  storage::Origin{now->file, storage::renamed(sketch.origin->board, name)}};
    });
    follow_change();
}

void WorkshopScene::play() {
    const Setup<snakes::Game> setup = setup_on(board());
    if (const auto hitch = find_hitch(setup.rules)) {
        app_.open_dialog<MessageDialog>(tr("This cannot be played"), hitch->text);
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
