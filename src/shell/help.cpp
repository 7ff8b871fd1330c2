#include "shell/help.hpp"

#include "engine/words/house_rules.hpp"
#include "games/elimination/view/pegboard_view.hpp"
#include "games/snakes/art/illustrations.hpp"
#include "shell/app.hpp"
#include "shell/seed.hpp"
#include "table/art/materials.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs {
namespace {

namespace theme = ui::theme;

/// One step of the rules, and the picture for it, drawn round a point.
struct Lesson {
    std::string title;
    std::string text;
    std::function<void(ui::Page&, Point)> picture;
};

auto dice_lesson(const std::vector<int>& faces, int sides) {
    return [=](ui::Page& page, Point at) {
        const int count = static_cast<int>(faces.size());
        const double scale = count > 2 ? 0.56 : 0.72;
        for (int die = 0; die < count; ++die) {
            const Point offset{(die - (count - 1) / 2.0) * 105 * scale, -3};
            put_die(page, faces[die], sides, die % 2 == 0 ? -9 : 7, at + offset, scale);
        }
    };
}

auto drawn_lesson(const char* key, draw::Drawing (*make)()) {
    return [=](ui::Page& page, Point at) { put_drawing(page, key, make, at, 0.8); };
}

auto peg_lesson(const std::vector<int>& holes, elimination::Holes open, elimination::Holes pegging) {
    return [=](ui::Page& page, Point at) { elimination::put_small_pegboard(page, at, holes, open, pegging); };
}

void trophy_lesson(ui::Page& page, Point at) {
    put_trophy(page, at, 0.68);
}

std::string goal_lesson(snakes::Finish finish) {
    if (finish == snakes::Finish::pass) {
        return tr("The first to reach or pass the last square wins.");
    }
    return finish == snakes::Finish::exact
               ? tr("The first to stop on the last square wins. Roll too many, and you stay put.")
               : tr("The first to stop on the last square wins. Roll too many, and you bounce back.");
}

std::vector<Lesson> lessons(const snakes::Rules& rules) {
    const Dice dice = rules.dice;
    return {{tr("Roll and move"),
             rules.choose && dice.count > 1 ? tr("Take turns to roll, and move by the total or by one die.")
                                            : tr("Take turns to roll, and move that many squares."),
             dice_lesson(std::vector<int>(dice.count, std::min(4, dice.sides)), dice.sides)},
            {tr("Up the ladders"), tr("Stop at the foot of a ladder, and you climb to its top."),
             drawn_lesson("ladder lesson", snakes::art::ladder_lesson)},
            {tr("Down the snakes"), tr("Stop on the head of a snake, and you slide to its tail."),
             drawn_lesson("snake lesson", snakes::art::snake_lesson)},
            {tr("Reach the goal"), goal_lesson(rules.finish), trophy_lesson}};
}

/// The example takes two pegs and no hole above 4, so that it holds under any rules.
std::vector<Lesson> lessons(const elimination::Rules& /*rules*/) {
    return {
        {tr("Roll"), tr("Roll the dice and add them up. These two make 5."), dice_lesson({2, 3}, 6)},
        {tr("Peg the sum"),
         tr("Peg open holes that add up to the roll, such as 1 and 4. A peg cannot come out."),
         peg_lesson({1, 2, 4}, {2}, {1, 4})},
        {tr("Roll again"),
         tr("Earlier pegs get a tick. If you cannot make a roll, the open holes give your score."),
         peg_lesson({1, 2, 4}, {2}, {})},
        {tr("Fill the board"), tr("Peg every hole for the best score, 0. Lower is better."), trophy_lesson}};
}

constexpr double rule_line_height = 40;

/// Of the list of rules in force, which has two columns.
template <class Rules>
int rule_rows(const Rules& rules) {
    return static_cast<int>(words::rules_in_force(rules).size() + 1) / 2;
}

template <class Rules>
void put_rules_in_force(ui::Page& page, Rect room, const Rules& rules) {
    page.draw(ui::Panel{room, 14, theme::sand});
    room = room.inset(16, 6);
    ui::label(page, tr("Rules in force: {0}", words::rules_title(rules)), room.cut_top(32),
              {theme::display(19)});
    const std::vector<std::string> lines = words::rules_in_force(rules);
    for (int line = 0; line < std::ssize(lines); ++line) {
        Rect cell = room.column(line % 2, 2, 16).moved(0, rule_line_height * std::floor(line / 2.0));
        cell.h = rule_line_height;
        ui::icon(page, "check", cell.cut_left(16, 8).centre(), 16, theme::teal);
        ui::paragraph(page, lines[line], cell, {theme::body(15)});
    }
}

std::string keys_help(const snakes::Rules& rules) {
    return rules.choose ? tr("Space rolls, and the number keys pick a move. Hint, or H, shows the best one.")
                        : tr("Space rolls.");
}

std::string keys_help(const elimination::Rules& rules) {
    const std::string pegs = rules.holes > 10 ? tr("The keys 1 to 9, 0, - and = peg the holes.")
                                              : tr("The number keys peg the holes (0 for 10).");
    return fmt::format("{} {} {}",
                       rules.one_die == elimination::OneDie::never ? tr("Space rolls.")
                                                                   : tr("Space rolls, and O rolls one die."),
                       pegs, tr("Hint, or H, shows the best move."));
}

} // namespace

void HelpDialog::compose(ui::Page& page) {
    // Both games get the same height, so that the buttons stay under the pointer.
    const double rules_height = 44 + rule_line_height * std::max(rule_rows(setups_.snakes.rules),
                                                                 rule_rows(setups_.elimination.rules));
    const double more_for_keys =
        std::clamp(page.size().h - 516 - rules_height, 0.0, page.larger_text() ? 44.0 : 22.0);
    Rect room = ui::dialog(page, {std::min(page.size().w - 40, 1040.0), 492 + rules_height + more_for_keys});
    Rect top = room.cut_top(theme::finger, 16);
    for (const GameKind game : {GameKind::elimination, GameKind::snakes}) {
        const bool chosen = game == game_;
        ui::button(page,
                   {"help-" + std::string(id_of(game)), words::game_title(game), top.cut_right(220, 12),
                    [this, game] { game_ = game; }},
                   {chosen ? ui::ButtonKind::resume : ui::ButtonKind::paper, chosen ? "check" : ""});
    }
    top.cut_left(ui::label(page, tr("How to play"), top, {theme::display(30)}).w, 12);
    // Part of a seed is worse than none, and the button leads to all of it.
    const std::string seed = tr("Seed: {0}", app().games().seed(game_));
    const double seed_width = page.width(seed, theme::bold(ui::ButtonStyle{}.size)) + 50;
    const bool seed_fits = seed_width <= top.w;
    ui::button(page,
               {"seed", seed_fits ? seed : tr("Seed…"),
                top.cut_right(std::min(top.w, seed_fits ? std::max(seed_width, 220.0) : 220.0)),
                [this] { app().open_dialog<SeedDialog>(game_); }},
               {.icon = "die"});

    Rect bottom = room.cut_bottom(58 + more_for_keys, 14);
    put_close_button(page, bottom.cut_right(160, 12).centred(160, 58));
    ui::button(page,
               {"settings", tr("Settings"), bottom.cut_right(170, 18).centred(170, theme::finger),
                [this] { app().open_settings(); }},
               {.icon = "cog"});
    const std::string keys =
        with_game(game_, [this]<class Game>() { return keys_help(of<Game>(setups_).rules); });
    ui::paragraph(page,
                  keys + ' ' +
                      tr("Arrows or Tab move, Enter presses, Escape goes back, and F11 fills the screen."),
                  bottom, {theme::body(15), theme::soft_ink});
    const Rect in_force = room.cut_bottom(rules_height, 6);
    with_game(game_, [&]<class Game>() { put_rules_in_force(page, in_force, of<Game>(setups_).rules); });

    const std::vector<Lesson> steps =
        with_game(game_, [this]<class Game>() { return lessons(of<Game>(setups_).rules); });
    for (int step = 0; step < std::ssize(steps); ++step) {
        Rect column = room.column(step, static_cast<int>(steps.size()), 18);
        const Rect felt = column.cut_top(144, 10);
        put_felt(page, felt, game_ == GameKind::snakes ? draw::green_felt : draw::blue_felt);
        steps[step].picture(page, felt.centre());
        ui::label(page, steps[step].title, column.cut_top(34, 2), {theme::display(21)});
        ui::paragraph(page, steps[step].text, column, {theme::body(), theme::soft_ink}, ui::Hang::top);
    }
}

bool HelpDialog::key(const ui::KeyPressed& input) {
    if (input.key != ui::Key::help) {
        return Dialog::key(input);
    }
    close();
    return true;
}

} // namespace pegs
