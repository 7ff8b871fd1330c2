#include "cli/board_command.hpp"

#include "cli/figures.hpp"
#include "cli/generate_command.hpp"
#include "cli/playable.hpp"
#include "cli/print_command.hpp"
#include "cli/progress.hpp"
#include "cli/rule_flags.hpp"
#include "odds/snakes/lone_token.hpp"
#include "rules/snakes/reach.hpp"
#include "storage/board/board_file.hpp"
#include "words/house_rules.hpp"

#include <memory>

namespace pegs::cli {
namespace {

Flag board_argument(Table& table) {
    const auto read = [&table](std::string_view text) {
        table.game = GameKind::snakes;
        table.board = read_board_name(text);
    };
    return {"board", "BOARD", words::tr("A built-in board, a file, or a board in the data folder"), read,
            true};
}

void show_board(Table& table, bool as_json) {
    fetch_board(table);
    const snakes::Board board = table.setup<snakes::Game>().rules.board;
    print(as_json ? storage::board_text(board) : board.text());
}

std::string board_warnings(const snakes::Rules& rules) {
    std::string lines;
    for (const snakes::Jump jump : snakes::chains(rules.board)) {
        lines +=
            words::tr("Warning: the jump from {0} ends on {1}, where another starts. Jumps do not chain, "
                      "so a token stops there.",
                      jump.from, jump.to) +
            '\n';
    }
    for (const snakes::Jump jump : snakes::reach(rules).idle_jumps) {
        lines += words::tr("Warning: the jump from {0} to {1} is unreachable: no move takes it.", jump.from,
                           jump.to) +
                 '\n';
    }
    return lines;
}

std::string board_length(const snakes::Rules& rules) {
    Progress progress;
    const double turns = odds::LoneToken(rules, progress.step(words::tr("Solving"))).expected_turns();
    const auto why = why_too_long(turns);
    return (why ? words::tr("Warning: {0}", *why)
                : words::tr("Expected turns for a lone token: {0}.", decimal_text(turns))) +
           '\n';
}

void check_board(Table& table) {
    fetch_board(table);
    require_no_obstacle(table);
    const snakes::Rules rules = table.setup<snakes::Game>().rules;
    print(words::tr("{0} is playable. Squares: {1}, ladders: {2}, snakes: {3}.",
                    words::board_name(rules.board), rules.board.squares(), rules.board.ladders(),
                    rules.board.snakes()) +
          '\n' + board_length(rules) + board_warnings(rules));
}

} // namespace

Command board_command(Table& table) {
    const auto as_json = std::make_shared<bool>(false);
    const Command show{
        .name = "show",
        .help = words::tr("Print a board"),
        .flags = {board_argument(table),
                  switch_flag("--json", words::tr("Print it as a board file of the game's own"), *as_json)},
        .run = [&table, as_json] { show_board(table, *as_json); },
    };
    const Command check{
        .name = "check",
        .help = words::tr("Say whether a board can be played by the rules given"),
        .flags = {board_argument(table)},
        .run = [&table] { check_board(table); },
    };
    return {.name = "board",
            .help = words::tr("Show, check, generate or print a board"),
            .commands = {show, check, generate_command(table), print_command(table, board_argument(table))}};
}

} // namespace pegs::cli
