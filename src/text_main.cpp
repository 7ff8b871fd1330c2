#include "base/terminal.hpp"
#include "cli/programs.hpp"
#include "games/all.hpp"

int main(int argc, char** argv) {
    pegs::survive_closed_pipe();
    pegs::set_up_streams();
    return pegs::run_text_program(pegs::all_games(), argc, argv);
}
