#include "scenes/help_dialog.hpp"

#include "art/illustrations.hpp"
#include "art/materials.hpp"
#include "scenes/app.hpp"
#include "scenes/common/artwork.hpp"
#include "scenes/elimination/pegboard_view.hpp"
#include "ui/widgets.hpp"
#include "words/table.hpp"

namespace pegs::scenes {
namespace {

using words::tr;
namespace theme = ui::theme;

/// One step of the rules, and the picture for it, drawn round a point.
struct Lesson {
    std::string title;
    std::string text;
    std::function<void(ui::Page&, ui::Point)> picture;
};

auto dice_lesson(int first, int second) {
    return [=](ui::Page& page, ui::Point at) {
        put_die(page, first, 6, -9, at + ui::Point{-38, -3}, 0.72);
        put_die(page, second, 6, 7, at + ui::Point{38, -3}, 0.72);
    };
}

auto drawn_lesson(const char* key, art::Drawing (*make)()) {
    return [=](ui::Page& page, ui::Point at) { put(page, key, make, at, 0.8); };
}

auto peg_lesson(const std::vector<int>& holes, elimination::Holes open, elimination::Holes pegging) {
    return [=](ui::Page& page, ui::Point at) { put_small_pegboard(page, at, holes, open, pegging); };
}

void trophy_lesson(ui::Page& page, ui::Point at) {
    put_trophy(page, at, 0.68);
}

std::vector<Lesson> lessons(GameKind game) {
    if (game == GameKind::snakes) {
        return {{tr("Roll and move"),
                 tr("Take turns to roll, and move that many squares. A double earns another roll."),
                 dice_lesson(4, 4)},
                {tr("Up the ladders"), tr("Stop at the foot of a ladder, and you climb to its top."),
                 drawn_lesson("ladder lesson", art::ladder_lesson)},
                {tr("Down the snakes"), tr("Stop on the head of a snake, and you slide to its tail."),
                 drawn_lesson("snake lesson", art::snake_lesson)},
                {tr("Reach the goal"),
                 tr("The first to stop on the last square wins. Roll too many, and you bounce back."),
                 trophy_lesson}};
    }
    return {{tr("Roll"), tr("Roll the dice and add them up. These two make 7."), dice_lesson(3, 4)},
            {tr("Peg the sum"),
             tr("Peg open holes that add up to the roll, such as 2 and 5. A peg cannot come out."),
             peg_lesson({2, 4, 5}, {4}, {2, 5})},
            {tr("Roll again"),
             tr("Earlier pegs get a tick. If the open holes cannot make a roll, the game ends and their sum "
                "is your score."),
             peg_lesson({2, 4, 5}, {4}, {})},
            {tr("Fill the board"), tr("Peg every hole to win, with a score of 0. Lower is better."),
             trophy_lesson}};
}

} // namespace

void HelpDialog::compose(ui::Page& page) {
    ui::Rect room = ui::dialog(page, {std::min(page.size().w - 40, 1040.0), 530});
    ui::Rect top = room.cut_top(theme::finger, 22);
    for (const GameKind game : {GameKind::elimination, GameKind::snakes}) {
        const bool chosen = game == game_;
        ui::button(page,
                   {"help-" + std::string(id_of(game)), words::game_title(game), top.cut_right(220, 12),
                    [this, game] { game_ = game; }},
                   {chosen ? ui::ButtonKind::resume : ui::ButtonKind::paper, chosen ? "check" : ""});
    }
    top.cut_left(ui::label(page, tr("How to play"), top, {theme::display(30)}).w, 12);
    ui::label(page, tr("Seed: {0}", app_.seed(game_)), top,
              {theme::body(15), theme::soft_ink, ui::Align::right});

    ui::Rect bottom = room.cut_bottom(58, 14);
    ui::button(page,
               {.id = "close",
                .label = tr("Close"),
                .box = bottom.cut_right(180, 24),
                .press = [this] { app_.close_dialog(); },
                .preferred = true},
               {ui::ButtonKind::main, "check", 22});
    ui::paragraph(
        page,
        game_ == GameKind::snakes
            ? tr("Space rolls. Arrows or Tab move, Enter presses, Escape goes back, and F11 fills the "
                 "screen.")
            : tr("Space rolls, and the keys 1 to 9 and 0 peg the holes. Arrows or Tab move, Enter presses, "
                 "Escape goes back, and F11 fills the screen."),
        bottom, {theme::body(15), theme::soft_ink});
    page.draw(ui::Panel{.box = room.cut_bottom(1, 10), .fill = theme::divider});

    const std::vector<Lesson> steps = lessons(game_);
    for (int step = 0; step < std::ssize(steps); ++step) {
        ui::Rect column = room.column(step, static_cast<int>(steps.size()), 18);
        const ui::Rect felt = column.cut_top(144, 10);
        put_felt(page, felt, game_ == GameKind::snakes ? art::green_felt : art::blue_felt);
        steps[step].picture(page, felt.centre());
        ui::label(page, steps[step].title, column.cut_top(34, 2), {theme::display(21)});
        ui::paragraph(page, steps[step].text, column, {theme::body(), theme::soft_ink}, ui::Hang::top);
    }
}

bool HelpDialog::key(const ui::KeyPressed& input) {
    const bool closes = input.key == ui::Key::escape || input.key == ui::Key::help;
    if (closes) {
        app_.close_dialog();
    }
    return closes;
}

} // namespace pegs::scenes
