#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/workshop/dialogs.hpp"
#include "table/dialog.hpp"
#include "ui/choices.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {
namespace {

/// Asks what to call a board. It stays open until `submit` closes it, so that a failure loses no typing.
class NameDialog : public Dialog {
public:
    /// `offered` also stands in for an empty field.
    NameDialog(ui::Stage& stage, Question question, const std::string& offered,
               std::function<void(const std::string& name)> submit)
        : Dialog(stage, "board-name"), question_(std::move(question)), offered_(offered), typed_(offered),
          submit_(std::move(submit)) {}

    void compose(ui::Page& page) override {
        const auto submit = [this] { submit_(trimmed(typed_).empty() ? offered_ : typed_); };
        const ui::Block field = ui::text_field(
            {"board-name", tr("Name of the board"), typed_, offered_, static_cast<int>(longest_board_name),
             [this](std::string text) { typed_ = std::move(text); }, submit, true});
        ui::put_dialog(page, {660}, title(question_.title),
                       ui::column({field, ui::text(question_.text, {theme::body(17), theme::soft_ink})}, 14),
                       ui::grid({back_button(), ui::button({"name-done", question_.action, submit},
                                                           {ui::ButtonKind::main, question_.icon, 22})},
                                20));
    }

private:
    Question question_;
    std::string offered_;
    std::string typed_;
    std::function<void(const std::string&)> submit_;
};

/// If it fails, a dialog gives the cause.
void change_saved_boards(ui::Stage& stage, const BoardLibrary& library,
                         const std::function<void(const SavedBoards&)>& change) {
    try {
        change(library.saved());
    } catch (const FileError& error) {
        open_dialog<MessageDialog>(stage, tr("That could not be done"), error.what());
    }
}

std::string clash_sentence(const Clash& clash, const std::string& name) {
    switch (clash.why) {
    case Clash::Why::built_in:
        return tr("“{0}” is the name of a board that comes with the game.", name);
    case Clash::Why::changed_meanwhile:
        return tr("“{0}” has been changed since you opened it. Replacing it loses those changes.", name);
    case Clash::Why::written_by_hand:
        return tr("“{0}” was written by hand. Replacing it rewrites the file in the game's own format, "
                  "without its comments.",
                  name);
    default:
        return tr("You already have a board called “{0}”. Replacing it loses that board.", name);
    }
}

/// Asks whether to replace the board that has the name, or to keep both.
class ClashDialog : public Dialog {
public:
    ClashDialog(ui::Stage& stage, const BoardLibrary& library, Board board, Clash clash, OnSaved on_saved)
        : Dialog(stage, "board-clash"), library_(library), board_(std::move(board)), clash_(std::move(clash)),
          on_saved_(std::move(on_saved)), spare_name_(library.saved().free_name(board_.name())) {}

    void compose(ui::Page& page) override {
        const ui::Block body = ui::column(
            {ui::text(clash_sentence(clash_, clash_.rival ? clash_.rival->board.name() : board_.name()),
                      {theme::body(18)}),
             ui::text(tr("If you keep both, this one is saved as “{0}”.", spare_name_),
                      {theme::body(18), theme::soft_ink})},
            14);
        const ui::Block replace = ui::button({"replace", tr("Replace"), [this] { save(clash_.rival); }},
                                             {ui::ButtonKind::main, "again", 22});
        const ui::Block keep =
            ui::button(ui::preferred({"keep-both", tr("Keep both"), [this] { save(std::nullopt); }}),
                       {ui::ButtonKind::resume, "copy", 22});
        // Replace is away from where Save was, so that a double click replaces nothing.
        ui::put_dialog(page, {760},
                       ui::with_icon("warning", theme::red, title(tr("That name is in use")), 36), body,
                       ui::grid({ui::only_if(clash_.rival.has_value(), replace), back_button(), keep}, 14));
    }

private:
    void save(const std::optional<SavedBoard>& replaced) {
        close();
        change_saved_boards(stage(), library_, [&](const SavedBoards& boards) {
            const SavedBoard saved = replaced ? boards.replace(*replaced, board_) : boards.add(board_);
            if (replaced) {
                library_.follow(replaced->board, saved.board);
            }
            on_saved_(saved);
        });
    }

    const BoardLibrary& library_;
    Board board_;
    Clash clash_;
    OnSaved on_saved_;
    std::string spare_name_;
};

} // namespace

void open_save(ui::Stage& stage, const BoardLibrary& library, const Board& board,
               const std::optional<SavedBoard>& origin, OnSaved on_saved) {
    const OnSaved finish = [&stage, tell = std::move(on_saved)](const SavedBoard& saved) {
        stage.pop();
        tell(saved);
    };
    const auto save = [&stage, &library, board, origin, finish](const std::string& name) {
        change_saved_boards(stage, library, [&](const SavedBoards& boards) {
            const Board named = renamed(board, name);
            const std::variant<SavedBoard, Clash> result = boards.save(named, origin);
            if (const auto* clash = std::get_if<Clash>(&result)) {
                open_dialog<ClashDialog>(stage, library, named, *clash, finish);
                return;
            }
            const auto& saved = std::get<SavedBoard>(result);
            if (origin && origin->file == saved.file) {
                library.follow(origin->board, saved.board);
            }
            finish(saved);
        });
    };
    const Question question{
        tr("Save this board"),
        origin ? tr("Keep the name to update the saved board, or change it to save a new one.")
               : tr("Keep this name, or type your own."),
        tr("Save"), "check"};
    const std::string offered = origin ? origin->board.name() : library.saved().free_name(board.name());
    open_dialog<NameDialog>(stage, question, offered, save);
}

void ask_to_rename(ui::Stage& stage, const BoardLibrary& library, const SavedBoard& saved,
                   const OnSaved& done) {
    const auto rename = [&stage, &library, saved, done](const std::string& name) {
        change_saved_boards(stage, library, [&](const SavedBoards& boards) {
            const Board board = renamed(saved.board, name);
            const SavedBoard next = board == saved.board ? saved : boards.replace(saved, board);
            library.follow(saved.board, next.board);
            stage.pop();
            done(next);
        });
    };
    change_saved_boards(stage, library, [&](const SavedBoards& /*boards*/) {
        Question question{tr("Rename this board"), tr("Only its name changes."), tr("Rename"), "check"};
        if (is_written_by_hand(saved)) {
            question.text = tr("This file was written by hand. A new name rewrites it in the game's own "
                               "format, without its comments. To keep it, go back and make a copy.");
            question.action = tr("Rename and rewrite");
        }
        open_dialog<NameDialog>(stage, question, saved.board.name(), rename);
    });
}

void duplicate_board(ui::Stage& stage, const BoardLibrary& library, const Board& board, const OnSaved& done) {
    change_saved_boards(stage, library, [&](const SavedBoards& boards) { done(boards.add(board)); });
}

void ask_to_delete(ui::Stage& stage, const BoardLibrary& library, const SavedBoard& saved,
                   const std::function<void()>& done) {
    const auto remove = [&stage, &library, saved, done] {
        change_saved_boards(stage, library, [&](const SavedBoards& boards) {
            boards.remove(saved);
            library.follow(saved.board, snakes::classic_board());
        });
        done();
    };
    open_dialog<ConfirmDialog>(stage, remove,
                               Question{tr("Delete this board?"),
                                        tr("“{0}” will be gone for good.", saved.board.name()), tr("Delete"),
                                        "bin"});
}

} // namespace pegs::snakes
