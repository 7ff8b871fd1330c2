#include "base/translate.hpp"
#include "games/snakes/workshop/board_actions.hpp"
#include "games/snakes/workshop/name_dialog.hpp"
#include "shell/app.hpp"
#include "table/dialog.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {
namespace {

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
    ClashDialog(App& app, Board board, Clash clash, OnSaved on_saved)
        : Dialog(app, "board-clash"), board_(std::move(board)), clash_(std::move(clash)),
          on_saved_(std::move(on_saved)),
          spare_name_(SavedBoards(app.folder().root()).free_name(board_.name())) {}

    void compose(ui::Page& page) override;

private:
    void save(const std::optional<SavedBoard>& replaced);

    Board board_;
    Clash clash_;
    OnSaved on_saved_;
    std::string spare_name_;
};

void ClashDialog::compose(ui::Page& page) {
    Rect room = ui::dialog(page, {760, 340});
    Rect top = room.cut_top(52, 4);
    ui::icon(page, "warning", top.cut_left(36, 14).centre(), 36, ui::theme::red);
    ui::label(page, tr("That name is in use"), top, {ui::theme::display(30)});
    const Rect buttons = room.cut_bottom(62, 16);
    ui::paragraph(page, clash_sentence(clash_, clash_.rival ? clash_.rival->board.name() : board_.name()),
                  room.cut_top(96), {ui::theme::body(18)});
    ui::paragraph(page, tr("If you keep both, this one is saved as “{0}”.", spare_name_), room,
                  {ui::theme::body(18), ui::theme::soft_ink});
    const int count = clash_.rival ? 3 : 2;
    put_back_button(page, buttons.column(count - 2, count, 14), 22);
    ui::button(page,
               {.id = "keep-both",
                .label = tr("Keep both"),
                .box = buttons.column(count - 1, count, 14),
                .press = [this] { save(std::nullopt); },
                .preferred = true},
               {ui::ButtonKind::resume, "copy", 22});
    // Away from where Save was, so that a double click replaces nothing.
    if (clash_.rival) {
        ui::button(page,
                   {"replace", tr("Replace"), buttons.column(0, count, 14), [this] { save(clash_.rival); }},
                   {ui::ButtonKind::main, "again", 22});
    }
}

void ClashDialog::save(const std::optional<SavedBoard>& replaced) {
    close();
    change_saved_boards(app(), [&](const SavedBoards& boards) {
        const SavedBoard saved = replaced ? boards.replace(*replaced, board_) : boards.add(board_);
        if (replaced) {
            follow_board(app(), replaced->board, saved.board);
        }
        on_saved_(saved);
    });
}

} // namespace

void open_save(App& app, const Board& board, const std::optional<SavedBoard>& origin, OnSaved on_saved) {
    const OnSaved finish = [&app, tell = std::move(on_saved)](const SavedBoard& saved) {
        app.close_dialog();
        tell(saved);
    };
    const auto save = [&app, board, origin, finish](const std::string& name) {
        change_saved_boards(app, [&](const SavedBoards& boards) {
            const Board named = renamed(board, name);
            const std::variant<SavedBoard, Clash> result = boards.save(named, origin);
            if (const auto* clash = std::get_if<Clash>(&result)) {
                app.open_dialog<ClashDialog>(named, *clash, finish);
                return;
            }
            const auto& saved = std::get<SavedBoard>(result);
            if (origin && origin->file == saved.file) {
                follow_board(app, origin->board, saved.board);
            }
            finish(saved);
        });
    };
    const Question question{
        tr("Save this board"),
        origin ? tr("Keep the name to update the saved board, or change it to save a new one.")
               : tr("Keep this name, or type your own."),
        tr("Save"), "check"};
    const std::string offered =
        origin ? origin->board.name() : SavedBoards(app.folder().root()).free_name(board.name());
    app.open_dialog<NameDialog>(question, offered, save);
}

} // namespace pegs::snakes
