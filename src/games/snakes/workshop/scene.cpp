#include "games/snakes/workshop/scene.hpp"

#include "base/translate.hpp"
#include "games/snakes/info/info.hpp"
#include "games/snakes/workshop/dialogs.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "table/parts.hpp"
#include "ui/choices.hpp"

namespace pegs::snakes {

namespace {

/// Where the parts of the workshop go. All after `card` lie on it.
struct WorkshopLayout {
    Rect heading;
    Rect board;
    Rect card;
    Rect tools;
    Rect prompt;
    Rect figures;
    Rect sizes;
    Rect play;
};

/// Only the board's place depends on its shape, so that no button moves away as it is resized.
WorkshopLayout lay_out_workshop(Size page, Size board) {
    constexpr double finger = theme::finger;
    constexpr double gap = 20;
    Rect room = Rect{0, 0, page.w, page.h}.inset(18, 12);
    room = room.centred(std::min(room.w, 1300.0), std::min(room.h, 860.0));

    WorkshopLayout layout;
    layout.heading = room.cut_top(finger, 8);
    layout.card = room.cut_right(std::clamp(room.w - room.h - gap, 390.0, 540.0), gap);
    layout.card.h -= 4;
    layout.board = room.fitted(board);

    Rect inside = layout.card.inset(18, 14);
    layout.tools = inside.cut_top(finger, 8);
    layout.prompt = inside.cut_top(54, 8);
    layout.play = inside.cut_bottom(58, 8);
    layout.sizes = inside.cut_bottom(finger + 20, 6);
    layout.figures = inside;
    return layout;
}

Board first_board() {
    return {tr("My board"), 100, 10, {}};
}

/// The board that was last in the workshop. Its file may have been changed or removed since.
WorkshopBoard last_board(WorkshopFile& file) {
    WorkshopBoard design = file.latest().value_or(WorkshopBoard{first_board(), std::nullopt});
    if (design.origin) {
        const std::optional<Board> on_disk = offer_from_file({design.origin->file}).board;
        if (!on_disk) {
            design.origin.reset();
        } else if (design.board == design.origin->board) {
            design.board = design.origin->board = *on_disk;
        }
    }
    return design;
}

void put_editor_prompt(ui::Page& page, Rect box, const EditorPrompt& prompt) {
    ui::callout(page, box, prompt.refusal, 12);
    Rect room = box.inset(12, 4);
    ui::icon(page, prompt.icon, room.cut_left(26, 10).centre(), 26,
             prompt.refusal ? theme::red : theme::teal);
    ui::paragraph(page, prompt.text, room, {theme::bold()});
}

/// The nearest number of columns that way which is drawn as it is asked for.
std::optional<int> next_columns(int squares, int columns, int step) {
    for (int next = columns + step; next >= 1 && next <= squares; next += step) {
        if (art::sensible_columns(squares, next) == next) {
            return next;
        }
    }
    return std::nullopt;
}

} // namespace

WorkshopScene::WorkshopScene(const WorkshopKit& kit)
    : kit_(kit), versions_(last_board(kit.file)), safe_(first_board()),
      editor_(kit.stage, board(), [this](Board next) { edit(std::move(next)); }),
      take_dropped_(std::make_shared<BoardLibrary::Taker>([this](const Board& dropped) {
          open({dropped, std::nullopt}, true);
      })) {
    kit_.library.send_dropped_to(take_dropped_);
}

bool WorkshopScene::unsaved() const {
    if (const std::optional<SavedBoard>& origin = versions_.now().origin) {
        return board() != origin->board;
    }
    return board() != safe_ &&
           std::ranges::count(snakes::built_in_boards(), board(), &BuiltInBoard::board) == 0;
}

void WorkshopScene::follow_change() {
    editor_.show(board());
    kit_.file.put(versions_.now());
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

void WorkshopScene::open(const WorkshopBoard& design, bool safe) {
    if (const std::optional<std::string> reason = why_too_large(design.board)) {
        refuse_board(kit_.stage, *reason);
        return;
    }
    const auto replace = [this, design, safe] {
        if (safe && !design.origin) {
            safe_ = design.board;
        }
        versions_.change(design);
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

    open_dialog<ConfirmDialog>(kit_.stage, replace, question);
}

void WorkshopScene::save() {
    open_save(kit_.stage, kit_.library, board(), versions_.now().origin, [this](const SavedBoard& saved) {
        versions_.amend_all([&saved](WorkshopBoard& design) {
            if (design.origin && design.origin->file == saved.file) {
                design.origin = saved;
            }
        });
        versions_.amend({saved.board, saved});
        follow_change();
        editor_.tell(
            {tr("“{0}” is saved. You can choose it in Players & rules.", saved.board.name()), "check"});
    });
}

void WorkshopScene::follow_saved_board(const SavedBoard& old, const std::optional<SavedBoard>& now) {
    versions_.amend_all([&](WorkshopBoard& design) {
        if (!design.origin || design.origin->file != old.file) {
            return;
        }
        if (!now) {
            design.origin.reset();
            return;
        }
        // Only the name is taken, so that a change made to the file meanwhile is still noticed on saving.
        const std::string& name = now->board.name();
        design = {renamed(design.board, name), SavedBoard{now->file, renamed(design.origin->board, name)}};
    });
    follow_change();
}

void WorkshopScene::play() {
    if (const auto why = info().why_unplayable(kit_.library.setup_on(board()).rules)) {
        open_dialog<MessageDialog>(kit_.stage, tr("This cannot be played"), why->text);
        return;
    }
    kit_.library.choose(board());
    kit_.navigator.play(info());
}

bool WorkshopScene::key(const ui::KeyPressed& input) {
    if (input.key == ui::Key::tab) {
        editor_.hide_cursor();
    }
    return (input.key == ui::Key::escape && editor_.back_out()) ||
           act_on(input, {{ui::Key::undo, [this] { undo(); }},
                          {ui::Key::redo, [this] { redo(); }},
                          {ui::Key::erase, [this] { remove_selected(); }},
                          {ui::Key::backspace, [this] { remove_selected(); }},
                          {ui::Key::escape, [this] { kit_.navigator.open_menu(); }},
                          {ui::Key::help, [this] { open_guide(kit_.stage); }}});
}

std::string WorkshopScene::position() const {
    return tr("The goal is square {0}.", board().squares()) + ' ' +
           join(mapped(board().jumps(), jump_in_words), " ");
}

void WorkshopScene::compose(ui::Page& page) {
    const WorkshopLayout layout = lay_out_workshop(page.size(), editor_.view().size());
    figures_.follow(kit_.worker, kit_.library.setup_on(editor_.prospect()), editor_.attended());
    put_table(page);
    put_heading(page, layout.heading);
    const bool focused = editor_.put_board(page, layout.board);
    figures_.put_overlay(page, editor_.view(), heat_);
    editor_.put_marks(page);

    ui::card(page, layout.card);
    put_tools(page, layout.tools);
    put_editor_prompt(page, layout.prompt, editor_.prompt(focused));
    figures_.put_panel(page, layout.figures);
    put_sizes(page, layout.sizes);
    ui::button(page, {"play", tr("Play this board"), layout.play, [this] { play(); }},
               {ui::ButtonKind::main, "play", 24});
}

void WorkshopScene::put_heading(ui::Page& page, Rect strip) {
    const auto offer = [&](const ui::Control& control, const std::string& icon) {
        ui::button(page, control, {ui::ButtonKind::on_table, icon});
    };
    const bool roomy = strip.w > 1100;
    ui::button(page,
               {"menu", tr("Menu"), strip.cut_left(roomy ? 120 : theme::finger, 18),
                [this] { kit_.navigator.open_menu(); }},
               {.kind = ui::ButtonKind::on_table, .icon = "back", .icon_only = !roomy});
    put_help_button(page, strip.cut_right(theme::finger, 8), [this] { open_guide(kit_.stage); });
    const Rect files = strip.cut_right(540, 16);
    const auto browse = [this] {
        open_board_chooser(
            kit_.stage, kit_.library, [this](const WorkshopBoard& picked) { open(picked, true); },
            std::bind_front(&WorkshopScene::follow_saved_board, this));
    };
    offer({"open", tr("Open"), files.column(0, 4, 8), browse}, "folder");
    const auto generate = [this] {
        open_generator(kit_.stage, kit_.worker, kit_.library.setup_on(board()),
                       kit_.session.match().cup().seed, [this](Board made) {
                           open({std::move(made), {}}, false);
                       });
    };
    offer({"generate", tr("Generate"), files.column(1, 4, 8), generate}, "die");
    offer({"save", tr("Save"), files.column(2, 4, 8), [this] { save(); }}, "check");
    offer({"print", tr("Print"), files.column(3, 4, 8),
           [this] {
               open_print(kit_.stage, kit_.worker, kit_.data_folder,
                          kit_.library.setup_on(board()).rules.as<Rules>());
           }},
          "print");
    ui::label(page, board_name(board()), strip.cut_top(33), {theme::display(26), theme::cream});
    ui::heading(page, unsaved() ? tr("Workshop · not saved yet") : tr("Workshop"), strip,
                {theme::body(15), theme::tan});
}

void WorkshopScene::put_tools(ui::Page& page, Rect strip) {
    const bool roomy = strip.w > 480;
    const auto offer = [&](const std::string& id, const std::string& label, const std::string& icon,
                           bool enabled, std::function<void()> press) {
        ui::button(page, {id, label, strip.cut_left(roomy ? 110 : 60, 8), std::move(press), enabled},
                   {.icon = icon, .icon_only = !roomy});
    };
    offer("undo", tr("Undo"), "undo", versions_.can_undo(), [this] { undo(); });
    offer("redo", tr("Redo"), "redo", versions_.can_redo(), [this] { redo(); });
    offer("delete", tr("Delete"), "bin", editor_.selected().has_value(), [this] { remove_selected(); });
    ui::button(page, {"heat", tr("Heat map"), strip, [this] { heat_ = !heat_; }},
               {heat_ ? ui::ButtonKind::gold : ui::ButtonKind::paper, heat_ ? "check" : "chart"});
}

void WorkshopScene::put_sizes(ui::Page& page, Rect box) {
    const int squares = board().squares();
    const int columns = editor_.view().columns();
    const auto to_size = [&](int size) -> std::function<void()> {
        size = std::clamp(size, Board::fewest_squares, most_squares_in_window);
        if (size == squares) {
            return {};
        }
        return [this, size, columns] { resize(size, art::sensible_columns(size, columns)); };
    };
    const auto to_columns = [&](int step) -> std::function<void()> {
        if (const std::optional<int> next = next_columns(squares, columns, step)) {
            return [this, squares, count = *next] { resize(squares, count); };
        }
        return {};
    };
    const Rect captions = box.cut_top(20);
    const ui::TextStyle caption{theme::bold(15), theme::soft_ink, ui::Align::centre};
    ui::label(page, tr("Squares"), captions.column(0, 2, 14), caption);
    ui::stepper(page, "squares", box.column(0, 2, 14), std::to_string(squares),
                {tr("One row fewer"), to_size((squares - 1) / columns * columns)},
                {tr("One row more"), to_size((squares / columns + 1) * columns)});
    ui::label(page, tr("Columns"), captions.column(1, 2, 14), caption);
    ui::stepper(page, "columns", box.column(1, 2, 14), std::to_string(columns),
                {tr("Fewer columns"), to_columns(-1)}, {tr("More columns"), to_columns(1)});
}

} // namespace pegs::snakes
