#include "games/snakes/workshop/scene.hpp"

#include "base/translate.hpp"
#include "games/snakes/view/board_offers.hpp"
#include "games/snakes/workshop/guide_dialog.hpp"
#include "games/snakes/workshop/open_dialog.hpp"
#include "table/confirm.hpp"
#include "table/hitch.hpp"
#include "table/message.hpp"

namespace pegs::snakes {

namespace {

Board first_board() {
    return {tr("My board"), 100, 10, {}};
}

/// The board that was last in the workshop. Its file may have been changed or removed since.
WorkshopBoard last_board(App& app) {
    WorkshopBoard work = app.workshop_board().value_or(WorkshopBoard{first_board(), std::nullopt});
    if (work.origin) {
        const std::optional<Board> on_disk = offer_from_file(work.origin->file).board;
        if (!on_disk) {
            work.origin.reset();
        } else if (work.board == work.origin->board) {
            work.board = work.origin->board = *on_disk;
        }
    }
    return work;
}

} // namespace

WorkshopScene::WorkshopScene(App& app)
    : app_(app), versions_(last_board(app)), safe_(first_board()),
      editor_(board(), [this](Board next) { edit(std::move(next)); }),
      take_dropped_(std::make_shared<DroppedBoards::Taker>([this](const Board& dropped) {
          open({dropped, std::nullopt}, true);
      })) {
    app_.dropped_boards().send_to(take_dropped_);
}

bool WorkshopScene::unsaved() const {
    if (const std::optional<SavedBoard>& origin = versions_.now().origin) {
        return board() != origin->board;
    }
    return board() != safe_ &&
           std::ranges::count(snakes::built_in_boards(), board(), &BuiltInBoard::board) == 0;
}

Setup<Game> WorkshopScene::setup_on(const Board& board) const {
    Setup<Game> setup = app_.chosen().snakes;
    setup.rules.board = board;
    return setup;
}

void WorkshopScene::follow_change() {
    editor_.show(board());
    app_.keep_workshop_board(versions_.now());
}

void WorkshopScene::edit(Board board) {
    versions_.change({std::move(board), versions_.now().origin});
    follow_change();
}

void WorkshopScene::resize(int squares, int columns) {
    Board next = snakes::resized(board(), squares, columns);
    const int lost = static_cast<int>(board().jumps().size() - next.jumps().size());
    edit(std::move(next));
    if (lost > 0) {
        editor_.tell({tr_n("{0} ladder or snake no longer fits. Undo brings it back.",
                           "{0} ladders and snakes no longer fit. Undo brings them back.", lost),
                      "warning", true});
    }
}

void WorkshopScene::remove_selected() {
    edit(snakes::edited(board(), editor_.selected(), std::nullopt));
}

void WorkshopScene::undo() {
    versions_.undo();
    follow_change();
}

void WorkshopScene::redo() {
    versions_.redo();
    follow_change();
}

void WorkshopScene::open(const WorkshopBoard& work, bool safe) {
    if (const std::optional<std::string> reason = why_too_large(work.board)) {
        app_.open_dialog<MessageDialog>(refused_board_title(), *reason);
        return;
    }
    const auto replace = [this, work, safe] {
        if (safe && !work.origin) {
            safe_ = work.board;
        }
        versions_.change(work);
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
    open_save(app_, board(), versions_.now().origin, [this](const SavedBoard& saved) {
        versions_.amend_all([&saved](WorkshopBoard& work) {
            if (work.origin && work.origin->file == saved.file) {
                work.origin = saved;
            }
        });
        versions_.amend({saved.board, saved});
        follow_change();
        editor_.tell(
            {tr("“{0}” is saved. You can choose it in Players & rules.", saved.board.name()), "check"});
    });
}

void WorkshopScene::follow_saved_board(const SavedBoard& old, const std::optional<SavedBoard>& now) {
    versions_.amend_all([&](WorkshopBoard& work) {
        if (!work.origin || work.origin->file != old.file) {
            return;
        }
        if (!now) {
            work.origin.reset();
            return;
        }
        // Only the name is taken, so that a change made to the file meanwhile is still noticed on saving.
        const std::string& name = now->board.name();
        work = {renamed(work.board, name), SavedBoard{now->file, renamed(work.origin->board, name)}};
    });
    follow_change();
}

void WorkshopScene::play() {
    const Setup<Game> setup = setup_on(board());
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
        if (!editor_.back_out()) {
            app_.open_menu();
        }
        return true;
    case ui::Key::help:
        open_guide(app_);
        return true;
    case ui::Key::tab:
        editor_.hide_cursor();
        return false;
    default:
        return false;
    }
}

} // namespace pegs::snakes
