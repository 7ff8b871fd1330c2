#include "scenes/workshop/shelf_actions.hpp"

#include "scenes/app.hpp"
#include "scenes/dialogs/message.hpp"
#include "scenes/workshop/name_dialog.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {

using words::tr;

void change_shelf(App& app, const std::function<void(const storage::Shelf&)>& change) {
    try {
        change(storage::Shelf(app.folder()));
    } catch (const storage::FileError& error) {
        app.open_dialog<MessageDialog>(tr("That could not be done"), error.what());
    }
}

void follow_board(App& app, const snakes::Board& old, const snakes::Board& next) {
    Setup<snakes::Game> setup = app.chosen().snakes;
    if (setup.rules.board == old) {
        setup.rules.board = next;
        app.choose(setup);
    }
}

void ask_to_rename(App& app, const storage::Origin& saved, const OnSaved& done) {
    const auto rename = [&app, saved, done](const std::string& name) {
        change_shelf(app, [&](const storage::Shelf& shelf) {
            const snakes::Board board = storage::renamed(saved.board, name);
            const storage::Origin next = board == saved.board ? saved : shelf.replace(saved, board);
            follow_board(app, saved.board, next.board);
            app.close_dialog();
            done(next);
        });
    };
    change_shelf(app, [&](const storage::Shelf& /*shelf*/) {
        Question question{tr("Rename this board"), tr("Its snakes and ladders stay as they are."),
                          tr("Rename"), "check"};
        if (storage::is_written_by_hand(saved)) {
            question.text = tr("This file was written by hand. A new name rewrites it in the game's own "
                               "format, without its comments. To keep it, go back and make a copy.");
            question.action = tr("Rename and rewrite");
        }
        app.open_dialog<NameDialog>(question, saved.board.name(), rename);
    });
}

void duplicate_board(App& app, const snakes::Board& board, const OnSaved& done) {
    change_shelf(app, [&](const storage::Shelf& shelf) { done(shelf.add(board)); });
}

void ask_to_delete(App& app, const storage::Origin& saved, const std::function<void()>& done) {
    const auto remove = [&app, saved, done] {
        change_shelf(app, [&](const storage::Shelf& shelf) {
            shelf.remove(saved);
            follow_board(app, saved.board, snakes::classic_board());
        });
        done();
    };
    app.open_dialog<ConfirmDialog>(remove, Question{tr("Delete this board?"),
                                                    tr("“{0}” will be gone for good.", saved.board.name()),
                                                    tr("Delete"), "bin"});
}

} // namespace pegs::scenes
