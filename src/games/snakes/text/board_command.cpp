#include "games/snakes/text/board_command.hpp"

#include "cli/rule_flags.hpp"
#include "console/figures.hpp"
#include "console/progress.hpp"
#include "engine/words/house_rules.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/odds/lone_token.hpp"
#include "games/snakes/text/generate_command.hpp"
#include "games/snakes/text/playable.hpp"
#include "games/snakes/text/print_command.hpp"
#include "rules/snakes/reach.hpp"

#include <memory>

namespace pegs::snakes {
namespace {

Flag board_argument(GameFlags& given) {
    const auto read = [&given](std::string_view text) {
        given.game = GameKind::snakes;
        given.board = read_board_name(text);
    };
    return {"board", "BOARD", tr("A built-in board, a file, or a board in the data folder"), read, true};
}

void show_board(GameFlags& given, bool as_json) {
    fetch_board(given);
    const Board board = given.setup<Game>().rules.board;
    print(as_json ? board_text(board) : board.text());
}

std::string board_warnings(const Rules& rules) {
    std::string lines;
    for (const Jump jump : snakes::chains(rules.board)) {
        lines += tr("Warning: the jump from {0} ends on {1}, where another starts. Jumps do not chain, "
                    "so a token stops there.",
                    jump.from, jump.to) +
                 '\n';
    }
    for (const Jump jump : snakes::reach(rules).idle_jumps) {
        lines +=
            tr("Warning: the jump from {0} to {1} is unreachable: no move takes it.", jump.from, jump.to) +
            '\n';
    }
    return lines;
}

std::string board_length(const Rules& rules) {
    Progress progress;
    const double turns = progress.step(tr("Solving")).follow(odds::LoneToken::solve(rules)).expected_turns();
    const auto why = why_too_long(turns);
    return (why ? tr("Warning: {0}", *why)
                : tr("Expected turns for a lone token: {0}.", decimal_text(turns))) +
           '\n';
}

void check_board(GameFlags& given) {
    fetch_board(given);
    require_no_obstacle(given);
    const Rules rules = given.setup<Game>().rules;
    print(tr("{0} is playable. Squares: {1}, ladders: {2}, snakes: {3}.", words::board_name(rules.board),
             rules.board.squares(), rules.board.ladders(), rules.board.snakes()) +
          '\n' + board_length(rules) + board_warnings(rules));
}

} // namespace

Command board_command(GameFlags& given) {
    const auto as_json = std::make_shared<bool>(false);
    const Command show{
        .name = "show",
        .help = tr("Print a board"),
        .flags = {board_argument(given),
                  switch_flag("--json", tr("Print it as a board file of the game's own"), *as_json)},
        .run = [&given, as_json] { show_board(given, *as_json); },
    };
    const Command check{
        .name = "check",
        .help = tr("Say whether a board can be played by the rules given"),
        .flags = {board_argument(given)},
        .run = [&given] { check_board(given); },
    };
    return {.name = "board",
            .help = tr("Show, check, generate or print a board"),
            .commands = {show, check, generate_command(given), print_command(given, board_argument(given))}};
}

} // namespace pegs::snakes
