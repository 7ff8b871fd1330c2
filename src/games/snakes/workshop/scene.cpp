#include "games/snakes/workshop/scene.hpp"

#include "base/translate.hpp"
#include "games/snakes/info/info.hpp"
#include "games/snakes/view/parts.hpp"
#include "games/snakes/workshop/dialogs.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "table/parts.hpp"
#include "ui/choices.hpp"

namespace pegs::snakes {

namespace {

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

ui::Block prompt_card(const EditorPrompt& prompt) {
    return ui::well(ui::with_icon(prompt.icon, prompt.refusal ? theme::red : theme::teal,
                                  ui::text(prompt.text, {theme::bold(15)})),
                    prompt.refusal);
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
        editor_.tell({tr_n("{0} jump no longer fits. Undo brings it back.",
                           "{0} jumps no longer fit. Undo brings them back.", lost),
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
           join(mapped(board().jumps(), [this](Jump jump) { return editor_.set_words().tell(jump); }), " ");
}

void WorkshopScene::compose(ui::Page& page) {
    figures_.follow(kit_.worker, kit_.library.setup_on(editor_.prospect()), editor_.attended());
    // The board's shape is left out, so that no button moves away as it is resized.
    const ui::Block top = heading(page);
    const double more = (1 + page.text_scale()) / 2;
    const BoardAndCard places =
        lay_out_board(page, top, {1, 1}, {page.by_room(300, 390) * more, page.by_room(190, 440)});
    put_table(page);
    top.put(page, places.heading);
    const bool focused = editor_.put_board(page, places.board.fitted(editor_.view().size()));
    figures_.put_overlay(page, editor_.view(), heat_);
    editor_.put_marks(page);

    const ui::Block prompt = prompt_card(editor_.prompt(focused))
                                 .tall({2 * ui::line_height(page, theme::bold(15)) + page.spaced(18)});
    const ui::Block figures = figures_.panel(heat_, editor_.set_words()).grown();
    const ui::Block start = ui::short_button({"play", tr("Play this board"), [this] { play(); }},
                                             {ui::ButtonKind::main, "play", 22});
    const ui::Block whole =
        ui::column({tools(), prompt, sizes(), ui::scroll("figures", figures, 5), start}, 8);
    // On a small card the figures come before the sizes, since they are wanted while drawing.
    const ui::Block small =
        ui::column({ui::scroll("small", ui::column({prompt, figures, sizes()}, 8), 2),
                    ui::panes({tools().sized({4 * page.finger() + 36}), start.grown()}, 8)},
                   8);
    const Rect inside = places.card.inset(page.spaced(16));
    ui::card(ui::scroll("card", ui::first_within(page, {inside.w, inside.h}, {whole, small})), 16)
        .put(page, places.card);
}

ui::Block WorkshopScene::heading(const ui::Page& page) {
    const auto browse = [this] {
        open_board_chooser(
            kit_.stage, kit_.library, [this](const WorkshopBoard& picked) { open(picked, true); },
            std::bind_front(&WorkshopScene::follow_saved_board, this));
    };
    const auto generate = [this] {
        open_generator(kit_.stage, kit_.worker, kit_.library.setup_on(board()),
                       kit_.session.match().cup().seed, [this](Board made) {
                           open({std::move(made), {}}, false);
                       });
    };
    const auto print = [this] {
        open_print(kit_.stage, kit_.worker, kit_.data_folder,
                   kit_.library.setup_on(board()).rules.as<Rules>());
    };
    const ui::Block back =
        tool_row({{{"menu", tr("Menu"), [this] { kit_.navigator.open_menu(); }}, "back"}}, false);
    const ui::Block help =
        tool_row({{{"help", tr("Help"), [this] { open_guide(kit_.stage); }}, "help"}}, false);
    const std::vector<Tool> files{
        {{"open", tr("Open"), browse}, "folder"},
        {{"generate", tr("Generate"), generate}, "die"},
        {{"save", tr("Save"), [this] { save(); }}, "check"},
        {{"print", tr("Print"), print}, "print"},
        share_tool([this] { kit_.navigator.share(kit_.library.setup_on(board()), std::nullopt); })};
    const std::string state = unsaved() ? tr("Workshop · not saved yet") : tr("Workshop");
    const ui::Block name = ui::column({ui::name(board_name(board()), {theme::display(20), theme::cream}),
                                       ui::name(state, {theme::body(15), theme::tan}).read_as("")})
                               .sized({200})
                               .on([state](ui::Page& on, Rect /*box*/) { on.title = state; })
                               .grown();
    const auto captioned = [&](ui::Caption caption) {
        return ui::panes(mapped(files,
                                [caption](const Tool& tool) {
                                    return ui::button(tool.control, {.kind = ui::ButtonKind::on_table,
                                                                     .icon = tool.icon,
                                                                     .size = 15,
                                                                     .caption = caption})
                                        .grown();
                                }),
                         8);
    };
    return ui::fitting(
        {ui::row({back, name, tool_row(files, true), help}, 10),
         ui::column(
             {ui::row({back, name, help}, 10),
              ui::fitting({captioned(ui::Caption::beside),
                           captioned(ui::Caption::below).wide({20 * page.enlarged(theme::body()).size}),
                           captioned(ui::Caption::none)})},
             4)});
}

ui::Block WorkshopScene::tools() {
    const auto strip = [this](ui::Caption edits, ui::Caption heat) {
        const auto tool = [edits](const ui::Control& control, const std::string& icon) {
            return ui::button(control, {.icon = icon, .caption = edits}).grown();
        };
        return ui::panes(
            {tool({"undo", tr("Undo"), [this] { undo(); }, versions_.can_undo()}, "undo"),
             tool({"redo", tr("Redo"), [this] { redo(); }, versions_.can_redo()}, "redo"),
             tool({"delete", tr("Delete"), [this] { remove_selected(); }, editor_.selected().has_value()},
                  "bin"),
             ui::button(ui::choice({"heat", tr("Heat map"), [this] { heat_ = !heat_; }}, heat_),
                        {.kind = heat_ ? ui::ButtonKind::gold : ui::ButtonKind::paper,
                         .icon = heat_ ? "check" : "chart",
                         .caption = heat})
                 .grown()},
            8);
    };
    using enum ui::Caption;
    return ui::fitting({strip(beside, beside), strip(none, beside), strip(none, none)});
}

ui::Block WorkshopScene::sizes() {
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
    const auto captioned = [](const std::string& caption, const ui::Block& stepper) {
        return ui::column({ui::text(caption, ui::centred(theme::bold(14), theme::soft_ink)), stepper});
    };
    return ui::grid({captioned(tr("Squares"),
                               ui::stepper("squares", std::to_string(squares),
                                           {tr("One row fewer"), to_size((squares - 1) / columns * columns)},
                                           {tr("One row more"), to_size((squares / columns + 1) * columns)})),
                     captioned(tr("Columns"), ui::stepper("columns", std::to_string(columns),
                                                          {tr("Fewer columns"), to_columns(-1)},
                                                          {tr("More columns"), to_columns(1)}))},
                    14);
}

} // namespace pegs::snakes
