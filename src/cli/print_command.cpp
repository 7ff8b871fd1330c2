#include "cli/print_command.hpp"

#include "cli/flag_values.hpp"
#include "cli/playable.hpp"
#include "print/printout.hpp"
#include "words/strings.hpp"

#include <memory>

namespace pegs::cli {
namespace {

/// What the flags of `board print` ask for.
struct PrintOrder {
    std::string file;
    printing::Format format = printing::Format::pdf;
    printing::Paper paper = printing::Paper::a4;
    bool outline = false;
};

void read_output(std::string_view text, PrintOrder& order) {
    const std::string name = words::lower_case(text);
    if (!name.ends_with(".pdf") && !name.ends_with(".svg")) {
        throw BadValue(words::tr("Give a file whose name ends in .pdf or .svg."));
    }
    order.file = text;
    order.format = name.ends_with(".pdf") ? printing::Format::pdf : printing::Format::svg;
}

void print_board(Table& table, const PrintOrder& order) {
    fetch_board(table);
    require_no_obstacle(table);
    printing::write_sheet(order.file, table.setup<snakes::Game>().rules,
                          {order.paper, order.outline ? art::Style::outline : art::Style::colour},
                          order.format);
    print(words::tr("Wrote {0}.", order.file) + '\n');
}

} // namespace

Command print_command(Table& table, const Flag& board) {
    const auto order = std::make_shared<PrintOrder>();
    return {
        .name = "print",
        .help = words::tr("Write a page to print, with the board, its rules and tokens"),
        .flags = {board,
                  {"--output", "FILE", words::tr("The file to write: .pdf or .svg"),
                   [order](std::string_view text) { read_output(text, *order); }, true},
                  {"--paper", "a4|letter", words::tr("The size of the page (default a4)"),
                   [order](std::string_view text) {
                       order->paper = static_cast<printing::Paper>(read_choice(text, {"a4", "letter"}));
                   }},
                  switch_flag("--outline", words::tr("Draw black lines only, to colour in"), order->outline)},
        .run = [&table, order] { print_board(table, *order); },
    };
}

} // namespace pegs::cli
