#include "cli/programs.hpp"
#include "games/toy/toy.hpp"

int main(int argc, char** argv) {
    return pegs::run_text_program(pegs::toy::all_games_and_the_toy(), argc, argv);
}
