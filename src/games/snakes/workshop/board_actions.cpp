#include "games/snakes/workshop/board_actions.hpp"

#include "base/translate.hpp"
#include "games/snakes/workshop/name_dialog.hpp"
#include "shell/app.hpp"
#include "table/message.hpp"

namespace pegs::snakes {

void change_saved_boards(App& app, const std::function<void(const SavedBoards&)>& change) {
    try {
        change(SavedBoards(app.folder().root()));
    } catch (const FileError& error) {
        app.open_dialog<MessageDialog>(tr("That could not be done"), error.what());
    }
}

void follow_board(App& app, const Board& old, const Board& next) {
    Setup<Game> setup = app.chosen().snakes;
    if (setup.rules.board == old) {
        setup.rules.board = next;
        app.choose(setup);
    }
}

void ask_to_rename(App& app, const SavedBoard& saved, const OnSaved& done) {
    const auto rename = [&app, saved, done](const std::string& name) {
        change_saved_boards(app, [&](const SavedBoards& boards) {
            const Board board = renamed(saved.board, name);
            const SavedBoard next = board == saved.board ? saved : boards.replace(saved, board);
            follow_board(app, saved.board, next.board);
            app.close_dialog();
            done(next);
        });
    };
    change_saved_boards(app, [&](const SavedBoards& /*boards*/) {
        Question question{tr("Rename this board"), tr("Its snakes and ladders stay as they are."),
                          tr("Rename"), "check"};
        if (is_written_by_hand(saved)) {
            question.text = tr("This file was written by hand. A new name rewrites it in the game's own "
                               "format, without its comments. To keep it, go back and make a copy.");
            question.action = tr("Rename and rewrite");
        }
        app.open_dialog<NameDialog>(question, saved.board.name(), rename);
    });
}

void duplicate_board(App& app, const Board& board, const OnSaved& done) {
    change_saved_boards(app, [&](const SavedBoards& boards) { done(boards.add(board)); });
}

void ask_to_delete(App& app, const SavedBoard& saved, const std::function<void()>& done) {
    const auto remove = [&app, saved, done] {
        change_saved_boards(app, [&](const SavedBoards& boards) {
            boards.remove(saved);
            follow_board(app, saved.board, snakes::classic_board());
        });
        done();
    };
    app.open_dialog<ConfirmDialog>(remove, Question{tr("Delete this board?"),
                                                    tr("“{0}” will be gone for good.", saved.board.name()),
                                                    tr("Delete"), "bin"});
}

} // namespace pegs::snakes
