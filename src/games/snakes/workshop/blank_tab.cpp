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

ui::Block BlankTab::block(const std::function<void(const Board&)>& pick) {
    const ui::Block start = ui::button({"blank-start", tr("Start drawing"), [this, pick] { pick(board_); }},
                                       {ui::ButtonKind::main, "hand", 24});
    return with_picture(on_felt(thumbnail_.block({board_}, {100, 300}), Felt::first),
                        ui::column({ui::text(tr("How many squares?"), {theme::display(22)}), sizes(),
                                    steppers().grown(), start},
                                   12));
}

ui::Block BlankTab::sizes() {
    const auto options = mapped(usual_blank_sizes, [](BlankSize size) {
        return ui::Option{fmt::format("blank-{}", size.squares), std::to_string(size.squares)};
    });
    const int chosen = place_of(usual_blank_sizes, board_.squares(), &BlankSize::squares);
    return ui::segmented(options, chosen, [this](int place) {
        board_ = {"", nth(usual_blank_sizes, place).squares, nth(usual_blank_sizes, place).columns, {}};
    });
}

ui::Block BlankTab::steppers() {
    const int squares = board_.squares();
    const int columns = board_.columns();
    const int rows = board_.rows();
    const auto row = [](const std::string& id, const std::string& title, int value, const ui::Step& less,
                        const ui::Step& more) {
        return ui::flow({ui::text(title, {theme::bold(18)}).grown(),
                         ui::stepper(id, std::to_string(value), less, more)},
                        10)
            .grown();
    };
    return ui::column(
        {row("blank-columns", tr("Columns"), columns,
             {tr("Fewer columns"), resize_to(rows * (columns - 1), columns - 1)},
             {tr("More columns"),
              resize_to(std::min(rows * (columns + 1), most_squares_in_window), columns + 1)}),
         row("blank-rows", tr("Rows"), rows, {tr("Fewer rows"), resize_to((rows - 1) * columns, columns)},
             {tr("More rows"), resize_to((rows + 1) * columns, columns)}),
         row("blank-squares", tr("Squares"), squares, {tr("Fewer squares"), resize_to(squares - 1, columns)},
             {tr("More squares"), resize_to(squares + 1, columns)})},
        10);
}

std::function<void()> BlankTab::resize_to(int squares, int columns) {
    if (squares < Board::fewest_squares || squares > most_squares_in_window || columns < 1 ||
        columns > squares) {
        return nullptr;
    }
    return [this, squares, columns] { board_ = {"", squares, columns, {}}; };
}

} // namespace pegs::snakes
