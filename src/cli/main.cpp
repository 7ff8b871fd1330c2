#include "base/translate.hpp"
#include "cli/odds_commands.hpp"
#include "cli/play.hpp"
#include "cli/replay.hpp"
#include "cli/shared_flags.hpp"
#include "games/snakes/text/board_command.hpp"

#include <csignal>

int main(int argc, char** argv) {
    using namespace pegs;

    // A closed pipe is then reported like any other failed write.
    std::signal(SIGPIPE, SIG_IGN);
    // So is a limit on the size of files.
    std::signal(SIGXFSZ, SIG_IGN);

    GameFlags given;
    const Command program{
        .name = "pegs-and-ladders-cli",
        .help = tr("Snakes and Ladders and Elimination, as text."),
        .flags = shared_flags(given, pegs::Seat::most_as_text),
        .commands = {play_command(given), replay_command(), analyse_command(given), simulate_command(given),
                     snakes::board_command(given)},
    };
    return obey(program, argc, argv).value_or(status_done);
}
