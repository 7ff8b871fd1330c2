#include "games/snakes/workshop/scene.hpp"

#include "engine/words/house_rules.hpp"
#include "games/snakes/workshop/generator_dialog.hpp"
#include "games/snakes/workshop/guide_dialog.hpp"
#include "games/snakes/workshop/layout.hpp"
#include "games/snakes/workshop/open_dialog.hpp"
#include "games/snakes/workshop/print_dialog.hpp"
#include "table/artwork.hpp"
#include "table/screen_parts.hpp"
#include "ui/choices.hpp"

namespace pegs::snakes {
namespace {

namespace theme = ui::theme;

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

void WorkshopScene::compose(ui::Page& page) {
    const WorkshopLayout layout = lay_out_workshop(page.size(), editor_.view().size());
    figures_.watch(app_, setup_on(editor_.prospect()), editor_.attended());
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
    ui::button(
        page,
        {"menu", tr("Menu"), strip.cut_left(roomy ? 120 : theme::finger, 18), [this] { app_.open_menu(); }},
        {.kind = ui::ButtonKind::on_table, .icon = "back", .icon_only = !roomy});
    put_help_button(page, strip.cut_right(theme::finger, 8), [this] { open_guide(app_); });
    const Rect files = strip.cut_right(540, 16);
    const auto browse = [this] {
        open_board_chooser(
            app_, [this](const WorkshopBoard& picked) { open(picked, true); },
            std::bind_front(&WorkshopScene::follow_saved_board, this));
    };
    offer({"open", tr("Open"), files.column(0, 4, 8), browse}, "folder");
    const auto generate = [this] {
        open_generator(app_, setup_on(board()), [this](Board made) { open({std::move(made), {}}, false); });
    };
    offer({"generate", tr("Generate"), files.column(1, 4, 8), generate}, "die");
    offer({"save", tr("Save"), files.column(2, 4, 8), [this] { save(); }}, "check");
    offer(
        {"print", tr("Print"), files.column(3, 4, 8), [this] { open_print(app_, setup_on(board()).rules); }},
        "print");
    ui::label(page, words::board_name(board()), strip.cut_top(33), {theme::display(26), theme::cream});
    ui::label(page, unsaved() ? tr("Workshop · not saved yet") : tr("Workshop"), strip,
              {theme::body(15), theme::tan});
}

void WorkshopScene::put_tools(ui::Page& page, Rect strip) {
    const bool roomy = strip.w > 480;
    const auto offer = [&](const std::string& id, const std::string& label, const std::string& icon,
                           std::function<void()> press, bool enabled) {
        ui::button(page, {id, label, strip.cut_left(roomy ? 110 : 60, 8), std::move(press), enabled},
                   {.icon = icon, .icon_only = !roomy});
    };
    offer(
        "undo", tr("Undo"), "undo", [this] { undo(); }, versions_.can_undo());
    offer(
        "redo", tr("Redo"), "redo", [this] { redo(); }, versions_.can_redo());
    offer(
        "delete", tr("Delete"), "bin", [this] { remove_selected(); }, editor_.selected().has_value());
    ui::button(page, {"heat", tr("Heat map"), strip, [this] { heat_ = !heat_; }},
               {heat_ ? ui::ButtonKind::gold : ui::ButtonKind::paper, heat_ ? "check" : "chart"});
}

void WorkshopScene::put_sizes(ui::Page& page, Rect box) {
    const int squares = board().squares();
    const int columns = editor_.view().columns();
    const auto to_size = [&](int size) -> std::function<void()> {
        size = std::clamp(size, Board::fewest_squares, store::most_squares_in_window);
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
    ui::label(page, tr("Columns"), captions.column(1, 2, 14), caption);
    ui::stepper(page, "squares", box.column(0, 2, 14), std::to_string(squares),
                {tr("One row fewer"), to_size((squares - 1) / columns * columns)},
                {tr("One row more"), to_size((squares / columns + 1) * columns)});
    ui::stepper(page, "columns", box.column(1, 2, 14), std::to_string(columns),
                {tr("Fewer columns"), to_columns(-1)}, {tr("More columns"), to_columns(1)});
}

} // namespace pegs::snakes
