#include "cli/board_command.hpp"
#include "cli/odds_commands.hpp"
#include "cli/play.hpp"
#include "cli/table_flags.hpp"
#include "words/translate.hpp"

#include <csignal>

int main(int argc, char** argv) {
    using namespace pegs::cli;
    using pegs::words::tr;

    // A closed pipe is then reported like any other failed write.
    std::signal(SIGPIPE, SIG_IGN);

    Table table;
    bool by_computer = false;
    const Command play_command{
        .name = "play",
        .help = tr("Play a game at the terminal"),
        .flags = {game_argument(table, tr("The game to play"), true),
                  switch_flag("--auto", tr("Let the computer play every seat"), by_computer)},
        .run = [&] { play(table, by_computer); },
    };
    const Command program{
        .name = "pegs-and-ladders-cli",
        .help = tr("Snakes and Ladders and Elimination, as text."),
        .flags = table_flags(table, pegs::Seat::most_as_text),
        .commands = {play_command, analyse_command(table), simulate_command(table), board_command(table)},
    };
    return obey(program, argc, argv).value_or(status_done);
}
