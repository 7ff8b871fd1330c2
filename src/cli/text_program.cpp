#include "cli/programs.hpp"

#include "cli/shared_flags.hpp"
#include "engine/session.hpp"
#include "store/formats.hpp"

#include <iostream>

namespace pegs {
namespace {

constexpr std::int64_t most_games = 1'000'000'000'000;
constexpr int most_threads = 1024;

/// The transcript of a game, as far as it has gone.
void print_match(const GameText& text, const Match& whole) {
    constexpr std::size_t bytes_per_write = 1U << 16U;
    Match match(whole.setup(), whole.cup());
    std::string lines = text.opening(match.game());
    for (const Move& move : whole.moves()) {
        match.play(move);
        lines += text.entry(match);
        if (lines.size() >= bytes_per_write) {
            print(std::exchange(lines, {}));
        }
    }
    print(lines);
}

/// The flags that only `play` has.
struct PlayOptions {
    bool by_computer = false;
    std::optional<std::filesystem::path> record_file;
};

void record_if_asked(const Match& match, const PlayOptions& options) {
    if (options.record_file) {
        store::write_save(*options.record_file, {match, calendar_time()});
    }
}

/// Whether it worked. Of several failures in a row, only the first is told.
bool try_to_record(const Match& match, const PlayOptions& options, bool worked_before) {
    try {
        record_if_asked(match, options);
        return true;
    } catch (const FileError& error) {
        if (worked_before) {
            std::cerr << tr("The game is not being saved. {0}", error.what()) << '\n';
        }
        return false;
    }
}

// Each move is saved before it is shown, so nothing that was seen is lost, however the program ends. A save
// holds the whole game, so moves that arrive together, as from a pipe, are saved together.
void play_by_hand(const GameText& text, Match match, const PlayOptions& options) {
    record_if_asked(match, options);
    print(text.opening(match.game()));
    bool recorded = true;
    std::string unshown;
    const auto save_and_show = [&] {
        if (!unshown.empty()) {
            recorded = try_to_record(match, options, recorded);
            print(std::exchange(unshown, {}));
        }
    };
    Keyboard keyboard(save_and_show);
    while (!match.game().over()) {
        const std::vector<Move> moves = text.ask_for_moves(keyboard, match);
        if (moves.empty()) {
            break;
        }
        for (const Move& move : moves) {
            match.play(move);
            unshown += text.entry(match);
        }
        if (!options.record_file) {
            save_and_show();
        }
    }
    save_and_show();
    if (!recorded) {
        record_if_asked(match, options);
    }
}

// The whole game is saved before any of it is shown.
void play_by_computer(const GameText& text, const DiceCup& cup, const PlayOptions& options) {
    Setup setup = text.setup();
    for (Seat& seat : setup.seats) {
        seat.brain = Brain::perfect;
    }
    Match match(setup, cup);
    const SharedSolver solver = setup.game().solve(setup.rules, setup.players()).finish();
    while (!match.game().over()) {
        match.play(computer_move(match, Brain::perfect, solver.get()).value());
    }
    record_if_asked(match, options);
    print_match(text, match);
}

void play(const SharedFlags& shared, const PlayOptions& options) {
    GameText& text = shared.text_of(*shared.given().game);
    text.prepare(Use::play);
    if (options.record_file) {
        store::refuse_if_newer(*options.record_file, shared.games());
    }
    const DiceCup cup = shared.given().cup();
    if (!shared.given().seed) {
        std::cerr << tr("Seed: {0}", cup.seed) << '\n';
    }
    if (options.by_computer) {
        play_by_computer(text, cup, options);
    } else {
        play_by_hand(text, Match(text.setup(), cup), options);
    }
}

Command play_command(SharedFlags& shared) {
    const auto options = std::make_shared<PlayOptions>();
    const auto read_record_file =
        path_into(options->record_file, tr("Give the path of the file to save the game in."));
    return {
        .name = "play",
        .help = tr("Play a game at the terminal"),
        .flags = {shared.game_argument(tr("The game to play"), true),
                  switch_flag("--auto", tr("Let the computer play every seat"), options->by_computer),
                  {"--record", "FILE", tr("Save the game in this file, finished or not"), read_record_file}},
        .run = [&shared, options] { play(shared, *options); },
    };
}

void replay(const SharedFlags& shared, const std::filesystem::path& file) {
    const Record record = store::read_save(file, shared.games());
    print_match(shared.text_of(record.match.info()), record.match);
    if (!record.finished()) {
        std::cerr << tr("The game was saved before its end.") << '\n';
    }
}

Command replay_command(const SharedFlags& shared) {
    const auto file = std::make_shared<std::filesystem::path>();
    const auto read = path_into(*file, tr("Give the path of a saved game."));
    return {
        .name = "replay",
        .help = tr("Print a saved game, by the rules and dice saved with it"),
        .flags = {{"file", "FILE", tr("A game saved by play --record or by the window"), read, true}},
        .run = [&shared, file] { replay(shared, *file); },
    };
}

std::string work_out(const SharedFlags& shared, const OddsQuestion& question, bool analysing) {
    GameText& text = shared.text_of(*shared.given().game);
    text.prepare(Use::odds);
    Progress progress;
    if (!shared.given().rolls.empty()) {
        progress.note(tr("--rolls is for games that are played, and changes nothing here."));
    }
    return analysing ? text.analyse(question, progress) : text.simulate(question, progress);
}

/// The shared flags are listed again, since a game's own must be read after the rules.
std::vector<Flag> question_flags(SharedFlags& shared, OddsQuestion& question, bool analysing) {
    std::vector<std::vector<Flag>> groups{
        {shared.game_argument(tr("The game to work out"), true),
         switch_flag("--json", tr("Print one JSON object, for scripts"), question.as_json)},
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

int run_text_program(const GameModules& modules, int argc, const char* const* argv) {
    SharedFlags shared(modules);
    Command program{
        .name = "pegs-and-ladders-cli",
        .help = tr("{0}, as text.", shared.titles()),
        .flags = shared.flags(Seat::most_as_text),
        .commands = {play_command(shared), replay_command(shared), analyse_command(shared),
                     simulate_command(shared)},
    };
    for (const auto& text : shared.texts()) {
        std::ranges::copy(text->commands(), std::back_inserter(program.commands));
    }
    return obey(program, argc, argv).value_or(status_done);
}

} // namespace pegs
