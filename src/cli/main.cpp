#include "cli/board_command.hpp"
#include "cli/odds_commands.hpp"
#include "cli/play.hpp"
#include "cli/replay.hpp"
#include "cli/table_flags.hpp"
#include "words/translate.hpp"

#include <csignal>

int main(int argc, char** argv) {
    using namespace pegs::cli;
    using pegs::words::tr;

    // A closed pipe is then reported like any other failed write.
    std::signal(SIGPIPE, SIG_IGN);
    // So is a limit on the size of files.
    std::signal(SIGXFSZ, SIG_IGN);

    Table table;
    const Command program{
        .name = "pegs-and-ladders-cli",
        .help = tr("Snakes and Ladders and Elimination, as text."),
        .flags = table_flags(table, pegs::Seat::most_as_text),
        .commands = {play_command(table), replay_command(), analyse_command(table), simulate_command(table),
                     board_command(table)},
    };
    return obey(program, argc, argv).value_or(status_done);
}
