#include "games/snakes/text/print_command.hpp"

#include "base/strings.hpp"
#include "console/flag_values.hpp"
#include "games/snakes/print/printout.hpp"
#include "games/snakes/text/playable.hpp"

#include <memory>

namespace pegs::snakes {
namespace {

/// What the flags of `board print` ask for.
struct PrintOrder {
    std::string file;
    Format format = Format::pdf;
    Paper paper = Paper::a4;
    bool outline = false;
};

void read_output(std::string_view text, PrintOrder& order) {
    const std::string name = lower_case(text);
    if (!name.ends_with(".pdf") && !name.ends_with(".svg")) {
        throw BadValue(tr("Give a file whose name ends in .pdf or .svg."));
    }
    order.file = text;
    order.format = name.ends_with(".pdf") ? Format::pdf : Format::svg;
}

void print_board(GameFlags& given, const PrintOrder& order) {
    fetch_board(given);
    require_no_obstacle(given);
    write_sheet(order.file, given.setup<Game>().rules,
                {order.paper, order.outline ? draw::Style::outline : draw::Style::colour}, order.format);
    print(tr("Wrote {0}.", order.file) + '\n');
}

} // namespace

Command print_command(GameFlags& given, const Flag& board) {
    const auto order = std::make_shared<PrintOrder>();
    return {
        .name = "print",
        .help = tr("Write a page to print, with the board, its rules and tokens"),
        .flags = {board,
                  {"--output", "FILE", tr("The file to write: .pdf or .svg"),
                   [order](std::string_view text) { read_output(text, *order); }, true},
                  {"--paper", "a4|letter", tr("The size of the page (default a4)"),
                   [order](std::string_view text) {
                       order->paper = static_cast<Paper>(read_choice(text, {"a4", "letter"}));
                   }},
                  switch_flag("--outline", tr("Draw black lines only, to colour in"), order->outline)},
        .run = [&given, order] { print_board(given, *order); },
    };
}

} // namespace pegs::snakes
