#include "cli/play.hpp"

#include "base/translate.hpp"
#include "cli/replay.hpp"
#include "cli/shared_flags.hpp"
#include "cli/typed_moves.hpp"
#include "engine/bot.hpp"
#include "engine/words/transcript.hpp"
#include "games/snakes/text/playable.hpp"
#include "store/save/save_file.hpp"

#include <iostream>
#include <memory>
#include <utility>

namespace pegs {
namespace {

/// The flags that only `play` has.
struct PlayOptions {
    bool by_computer = false;
    std::optional<std::filesystem::path> record_file;
};

template <DiceGame Game>
void record_if_asked(const Match<Game>& match, const PlayOptions& options) {
    if (options.record_file) {
        store::write_save(*options.record_file, {match, calendar_time()});
    }
}

/// Whether it worked. Of several failures in a row, only the first is told.
template <DiceGame Game>
bool try_to_record(const Match<Game>& match, const PlayOptions& options, bool worked_before) {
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
template <DiceGame Game>
void play_by_hand(Match<Game> match, const PlayOptions& options) {
    record_if_asked(match, options);
    print(words::transcript::opening(match.game()));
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
        const std::vector<Move> moves = ask_for_moves(keyboard, match);
        if (moves.empty()) {
            break;
        }
        for (const Move& move : moves) {
            const auto event = match.play(move);
            unshown += words::transcript::entry(event, match.game());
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
template <DiceGame Game>
void play_by_computer(Setup<Game> setup, const DiceCup& cup, const PlayOptions& options) {
    for (Seat& seat : setup.seats) {
        seat.brain = Brain::perfect;
    }
    Match<Game> match(setup, cup);
    const auto solver =
        std::make_unique<Odds<Game>>(Odds<Game>::solve(setup.rules, match.game().players()).finish());
    while (!match.game().over()) {
        match.play(computer_move(match, Brain::perfect, solver.get()).value());
    }
    record_if_asked(match, options);
    print_game({std::move(match)});
}

void play(GameFlags& given, const PlayOptions& options) {
    fetch_board(given);
    snakes::require_playable(given);
    if (options.record_file) {
        store::refuse_if_newer(*options.record_file);
    }
    const DiceCup cup = given.cup();
    if (!given.seed) {
        std::cerr << tr("Seed: {0}", cup.seed) << '\n';
    }
    with_game(given.game.value_or(GameKind::snakes), [&]<class Game>() {
        if (options.by_computer) {
            play_by_computer(given.setup<Game>(), cup, options);
        } else {
            play_by_hand(Match<Game>(given.setup<Game>(), cup), options);
        }
    });
}

} // namespace

Command play_command(GameFlags& given) {
    const auto options = std::make_shared<PlayOptions>();
    const auto read_record_file = [options](std::string_view text) {
        if (text.empty()) {
            throw BadValue(tr("Give the path of the file to save the game in."));
        }
        options->record_file = text;
    };
    return {
        .name = "play",
        .help = tr("Play a game at the terminal"),
        .flags = {game_argument(given, tr("The game to play"), true),
                  switch_flag("--auto", tr("Let the computer play every seat"), options->by_computer),
                  {"--record", "FILE", tr("Save the game in this file, finished or not"), read_record_file}},
        .run = [&given, options] { play(given, *options); },
    };
}

} // namespace pegs
