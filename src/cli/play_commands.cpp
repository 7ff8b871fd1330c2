#include "cli/commands.hpp"

#include "engine/session.hpp"
#include "store/formats.hpp"

#include <iostream>

namespace pegs {
namespace {

using RecordFile = std::optional<std::filesystem::path>;

/// The transcript of a game, as far as it has gone.
Job<> print_match(const GameText& text, const Match& whole, Progress& progress) {
    constexpr std::size_t bytes_per_write = 1U << 16U;
    Match match(whole.setup(), whole.cup());
    std::string lines = text.opening(match.game());
    for (const Move& move : whole.moves()) {
        match.play(move);
        lines += text.entry(match);
        if (lines.size() >= bytes_per_write) {
            progress.print(std::exchange(lines, {}));
            co_yield static_cast<double>(match.moves().size()) / static_cast<double>(whole.moves().size());
        }
    }
    progress.print(lines);
}

/// Keeps the game in its file, if one was asked for.
class Recorder {
public:
    explicit Recorder(RecordFile file) : file_(std::move(file)) {}

    void record(const Match& match) {
        if (file_) {
            writer_.write(*file_, {match, calendar_time()});
        }
    }

    /// Of several failures in a row, only the first is told.
    void try_to_record(const Match& match) {
        try {
            record(match);
            failing_ = false;
        } catch (const FileError& error) {
            if (!std::exchange(failing_, true)) {
                std::cerr << tr("The game is not being saved. {0}", error.what()) << '\n';
            }
        }
    }
    bool failing() const { return failing_; }

private:
    RecordFile file_;
    store::SaveWriter writer_;
    bool failing_ = false;
};

// Each move is saved before it is shown, so nothing that was seen is lost, however the program ends. A save
// holds the whole game, so moves that arrive together, as from a pipe, are saved together.
void play_by_hand(const GameText& text, Match match, const RecordFile& file) {
    Recorder recorder(file);
    recorder.record(match);
    print(text.opening(match.game()));
    std::string unshown;
    const auto save_and_show = [&] {
        if (!unshown.empty()) {
            recorder.try_to_record(match);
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
        if (!file) {
            save_and_show();
        }
    }
    save_and_show();
    if (recorder.failing()) {
        recorder.record(match);
    }
}

// The whole game is saved before any of it is shown.
void play_by_computer(const GameText& text, const DiceCup& cup, const RecordFile& file, Progress& progress) {
    Setup setup = text.setup();
    for (Seat& seat : setup.seats) {
        seat.brain = Brain::perfect;
    }
    Match match(setup, cup);
    const SharedSolver solver = progress.run(tr("Solving"), setup.game().solve(setup.rules, setup.players()));
    progress.begin(tr("Playing"));
    while (!match.game().over()) {
        match.play(computer_move(match, Brain::perfect, solver.get()).value());
    }
    Recorder(file).record(match);
    progress.run(tr("Printing"), print_match(text, match, progress));
}

void play(const SharedFlags& shared, bool by_computer) {
    const GameFlags& given = shared.given();
    GameText& text = shared.text_of(*given.game);
    const DiceCup cup = given.cup();
    given.protect_standard_input();
    std::optional<Progress> progress(std::in_place);
    text.prepare(Use::play, *progress);
    if (given.output_file) {
        store::refuse_if_newer(*given.output_file, shared.games());
    }
    if (!given.seed) {
        progress->note(tr("Seed: {0}", cup.seed));
    }
    if (by_computer) {
        play_by_computer(text, cup, given.output_file, *progress);
    } else {
        progress.reset();
        play_by_hand(text, Match(text.setup(), cup), given.output_file);
    }
}

void replay(const SharedFlags& shared, const std::filesystem::path& file) {
    shared.given().protect(file);
    Progress progress;
    progress.begin(tr("Reading"));
    const Record record = store::read_save(file, shared.games());
    progress.run(tr("Printing"), print_match(shared.text_of(record.match.info()), record.match, progress));
    if (!record.finished()) {
        progress.note(tr("The game was saved before its end."));
    }
}

} // namespace

Command play_command(SharedFlags& shared) {
    const auto by_computer = std::make_shared<bool>(false);
    const auto read_record_file =
        path_into(shared.given().output_file, tr("Give the path of the file to save the game in."));
    return {
        .name = "play",
        .help = tr("Play a game at the terminal"),
        .flags = together(
            {shared.game_or_link(tr("The game to play")),
             {switch_flag("--auto", tr("Let the computer play every seat"), *by_computer),
              {"--record", "FILE", tr("Save the game in this file, finished or not"), read_record_file}}}),
        .run = [&shared, by_computer] { play(shared, *by_computer); },
    };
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

} // namespace pegs
