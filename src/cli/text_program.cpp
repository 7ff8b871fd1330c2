#include "cli/programs.hpp"

#include "cli/commands.hpp"
#include "console/command_line.hpp"

namespace pegs {
namespace {

constexpr std::int64_t most_games = 1'000'000'000'000;
constexpr int most_threads = 1024;

std::string work_out(const SharedFlags& shared, const OddsQuestion& question, bool analysing) {
    GameText& text = shared.text_of(*shared.given().game);
    Progress progress;
    text.prepare(Use::odds, progress);
    if (!shared.given().rolls.empty()) {
        progress.note(tr("--rolls is for games that are played, and changes nothing here."));
    }
    return analysing ? text.analyse(question, progress) : text.simulate(question, progress);
}

/// The shared flags are listed again, since a game's own must be read after the rules.
std::vector<Flag> question_flags(SharedFlags& shared, OddsQuestion& question, bool analysing) {
    const auto read_csv = [&question](std::string_view state) {
        question.as_csv = state == "on";
        if (question.as_csv && question.as_json) {
            throw BadValue(tr("Give either --csv or --json, and not both."));
        }
    };
    std::vector<std::vector<Flag>> groups{
        shared.game_or_link(tr("The game to work out")),
        {switch_flag("--json", tr("Print one JSON object, for scripts"), question.as_json),
         {.name = "--csv",
          .help = tr("Print a row for each length or score, for a spreadsheet"),
          .read = read_csv}},
        shared.flags(Seat::most_as_text)};
    for (const auto& text : shared.texts()) {
        groups.push_back(shared.only_for(text->info(), text->odds_flags(analysing)));
    }
    return together(groups);
}

Command analyse_command(SharedFlags& shared) {
    const auto question = std::make_shared<OddsQuestion>();
    return {
        .name = "analyse",
        .other_spelling = "analyze",
        .help = tr("Work out the odds of a game"),
        .flags = question_flags(shared, *question, true),
        .run = [&shared, question] { print(work_out(shared, *question, true)); },
    };
}

Command simulate_command(SharedFlags& shared) {
    const auto question = std::make_shared<OddsQuestion>();
    question->threads = std::min(core_count(), most_threads);
    const std::vector<Flag> amounts{
        {"--games", "N", tr("How many games to play (default {0})", question->games),
         whole_into(question->games, std::int64_t{1}, most_games)},
        {"--threads", "N",
         tr("How many threads share them, which never changes the result (default all cores)"),
         whole_into(question->threads, 1, most_threads)},
    };
    return {
        .name = "simulate",
        .help = tr("Play many games by best play, and count how they end"),
        .flags = together({question_flags(shared, *question, false), amounts}),
        .run = [&shared, question] { print(work_out(shared, *question, false)); },
    };
}

} // namespace

Command text_command(SharedFlags& shared) {
    Command program{
        .name = "pegs-and-ladders-cli",
        .help = tr("{0}, as text.", shared.titles()),
        .flags = shared.flags(Seat::most_as_text),
        .commands = {play_command(shared), replay_command(shared), analyse_command(shared),
                     simulate_command(shared), history_command(shared), link_command(shared),
                     worksheet_command(shared)},
    };
    for (const auto& text : shared.texts()) {
        std::ranges::copy(text->commands(), std::back_inserter(program.commands));
    }
    return program;
}

int run_text_program(const GameModules& modules, int argc, const char* const* argv) {
    SharedFlags shared(modules);
    return obey(text_command(shared), argc, argv).value_or(status_done);
}

} // namespace pegs
