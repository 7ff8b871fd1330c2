#include "scenes/app.hpp"
#include "scenes/dialogs/dialog.hpp"
#include "scenes/workshop/name_dialog.hpp"
#include "scenes/workshop/shelf_actions.hpp"
#include "ui/widgets.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {
namespace {

using storage::Clash;
using words::tr;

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
    ClashDialog(App& app, snakes::Board board, Clash clash, OnSaved on_saved)
        : Dialog(app, "board-clash"), board_(std::move(board)), clash_(std::move(clash)),
          on_saved_(std::move(on_saved)), spare_name_(storage::Shelf(app.folder()).free_name(board_.name())) {
    }

    void compose(ui::Page& page) override;

private:
    void save(const std::optional<storage::Origin>& replaced);

    snakes::Board board_;
    Clash clash_;
    OnSaved on_saved_;
    std::string spare_name_;
};

void ClashDialog::compose(ui::Page& page) {
    ui::Rect room = ui::dialog(page, {760, 340});
    ui::Rect top = room.cut_top(52, 4);
    ui::icon(page, "warning", top.cut_left(36, 14).centre(), 36, ui::theme::red);
    ui::label(page, tr("That name is in use"), top, {ui::theme::display(30)});
    const ui::Rect buttons = room.cut_bottom(62, 16);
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

void ClashDialog::save(const std::optional<storage::Origin>& replaced) {
    close();
    change_shelf(app(), [&](const storage::Shelf& shelf) {
        const storage::Origin saved = replaced ? shelf.replace(*replaced, board_) : shelf.add(board_);
        if (replaced) {
            follow_board(app(), replaced->board, saved.board);
        }
        on_saved_(saved);
    });
}

} // namespace

void open_save(App& app, const snakes::Board& board, const std::optional<storage::Origin>& origin,
               OnSaved on_saved) {
    const OnSaved finish = [&app, tell = std::move(on_saved)](const storage::Origin& saved) {
        app.close_dialog();
        tell(saved);
    };
    const auto save = [&app, board, origin, finish](const std::string& name) {
        change_shelf(app, [&](const storage::Shelf& shelf) {
            const snakes::Board named = storage::renamed(board, name);
            const std::variant<storage::Origin, Clash> result = shelf.save(named, origin);
            if (const auto* clash = std::get_if<Clash>(&result)) {
                app.open_dialog<ClashDialog>(named, *clash, finish);
                return;
            }
            const auto& saved = std::get<storage::Origin>(result);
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
        origin ? origin->board.name() : storage::Shelf(app.folder()).free_name(board.name());
    app.open_dialog<NameDialog>(question, offered, save);
}

} // namespace pegs::scenes
