#include "games/snakes/workshop/blank_tab.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/info/info.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"

#include <array>

namespace pegs::snakes {
namespace {

struct BlankSize {
    int squares;
    int columns;
};

constexpr std::array<BlankSize, 5> usual_blank_sizes{{{30, 6}, {64, 8}, {100, 10}, {225, 15}, {400, 20}}};

} // namespace

void BlankTab::put(ui::Page& page, Rect room, const std::function<void(const Board&)>& pick) {
    const Rect felt = room.cut_left(440, 24);
    put_felt(page, felt, draw::green_felt);
    thumbnail_.put(page, felt.inset(16), {board_});
    const Rect start = room.cut_bottom(66, 24);
    ui::label(page, tr("How many squares?"), room.cut_top(36, 10), {theme::display(22)});
    put_sizes(page, room.cut_top(58, 24));
    put_steppers(page, room);
    ui::button(page, {"blank-start", tr("Start drawing"), start, [this, pick] { pick(board_); }},
               {ui::ButtonKind::main, "ladder", 24});
}

void BlankTab::put_sizes(ui::Page& page, Rect box) {
    const auto options = mapped(usual_blank_sizes, [](BlankSize size) {
        return ui::Option{fmt::format("blank-{}", size.squares), std::to_string(size.squares)};
    });
    const int chosen = place_of(usual_blank_sizes, board_.squares(), &BlankSize::squares);
    ui::segmented(page, box, options, chosen, [this](int place) {
        board_ = {"", nth(usual_blank_sizes, place).squares, nth(usual_blank_sizes, place).columns, {}};
    });
}

void BlankTab::put_steppers(ui::Page& page, Rect room) {
    const int squares = board_.squares();
    const int columns = board_.columns();
    const int rows = board_.rows();
    const auto put_row = [&](const std::string& id, const std::string& title, int value, const ui::Step& less,
                             const ui::Step& more) {
        Rect row = room.cut_top(theme::finger, 16);
        ui::stepper(page, id, row.cut_right(200, 10), std::to_string(value), less, more);
        ui::label(page, title, row, {theme::bold(18)});
    };
    put_row(
        "blank-columns", tr("Columns"), columns,
        {tr("Fewer columns"), resize_to(rows * (columns - 1), columns - 1)},
        {tr("More columns"), resize_to(std::min(rows * (columns + 1), most_squares_in_window), columns + 1)});
    put_row("blank-rows", tr("Rows"), rows, {tr("Fewer rows"), resize_to((rows - 1) * columns, columns)},
            {tr("More rows"), resize_to((rows + 1) * columns, columns)});
    put_row("blank-squares", tr("Squares"), squares, {tr("Fewer squares"), resize_to(squares - 1, columns)},
            {tr("More squares"), resize_to(squares + 1, columns)});
}

std::function<void()> BlankTab::resize_to(int squares, int columns) {
    if (squares < Board::fewest_squares || squares > most_squares_in_window || columns < 1 ||
        columns > squares) {
        return nullptr;
    }
    return [this, squares, columns] { board_ = {"", squares, columns, {}}; };
}

} // namespace pegs::snakes
