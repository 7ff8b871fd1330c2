#include "games/snakes/text/text.hpp"

#include "engine/words/words.hpp"

namespace pegs::snakes {
namespace {

std::string walk_line(const Walk& walk) {
    switch (walk.hold) {
    case Hold::needs_six:
        return "A six is needed to start.\n";
    case Hold::third_roll_void:
        return "The third roll does not count.\n";
    case Hold::third_roll_restart:
        return "The third roll leads back to the start.\n";
    case Hold::overshoots:
    case Hold::none:
        break;
    }
    if (walk.climbed()) {
        return "Up you go!\n";
    }
    return walk.slid() ? "Oh no!\n" : "";
}

std::vector<Move> ask_for_steps(Keyboard& keyboard, const Game& game) {
    const auto offers = mapped(
        game.choices(), [](const Walk& walk) { return tr("{0} (to square {1})", walk.steps, walk.to); });
    const std::string prompt =
        tr("Player {0}, move by which of {1}?", game.to_move(), words::listing(offers));
    return keyboard.ask(prompt, [&](const Words& typed) {
        const auto steps = lone_number(typed);
        if (!steps || game.check(Pick{*steps})) {
            throw Mistyped(tr("Type one of {0}, or q to quit.", words::listing(game.picks())));
        }
        return std::vector<Move>{Pick{*steps}};
    });
}

class SnakesText final : public GameText {
public:
    explicit SnakesText(GameFlags& given) : GameText(snakes::info(), given), board_{given} {}

    std::string opening(const AnyGame& game) const override {
        return "Snakes and Ladders\n" + game.as<Game>().rules().board.text();
    }

    std::string entry(const Match& match) const override {
        const Event& event = *match.last_event<Event>();
        const Game& game = match.game().as<Game>();
        std::string lines = event.picked && event.walk
                                ? fmt::format("Player {} chose {}\n", event.player, event.walk->steps)
                                : fmt::format("Player {} rolled {}\n", event.player, event.roll.total());
        if (!event.walk) {
            return lines;
        }
        lines += walk_line(*event.walk);
        for (const int player : event.bumped) {
            lines += fmt::format("Player {} is bumped back to the start.\n", player);
        }
        if (event.place > 0) {
            return lines + fmt::format("Player {} {}.\n", event.player, event.won() ? "wins" : "finishes");
        }
        return lines + game.positions_text() + '\n';
    }

    std::vector<Move> ask_for_moves(Keyboard& keyboard, const Match& match) const override {
        const Game& game = match.game().as<Game>();
        if (!game.choices().empty()) {
            return ask_for_steps(keyboard, game);
        }
        return keyboard.ask(tr("Player {0}, press Enter to roll:", game.to_move()), [&](const Words& typed) {
            if (!typed.empty() && !is_only(typed, "roll")) {
                throw Mistyped(tr("Press Enter by itself to roll, or type q to quit."));
            }
            return std::vector<Move>{match.next_roll(game.rules().dice)};
        });
    }

    std::vector<Flag> flags() override { return board_.flags(); }
    std::vector<Command> commands() override { return {board_command(board_)}; }

    void prepare(Use use, Progress& progress) override {
        progress.begin(tr("Checking"));
        board_.fetch(progress);
        if (use == Use::play) {
            require_playable(progress);
        } else if (use == Use::window) {
            if (const auto why = why_too_large(board_.rules().board)) {
                board_.refuse(
                    board_.given.in_link
                        ? *why
                        : tr("the board has {0} squares, and the window draws up to {1}. It can be played as "
                             "text with pegs-and-ladders-cli.",
                             board_.rules().board.squares(), most_squares_in_window));
            }
            board_.require_no_obstacle();
        }
    }

    std::string analyse(const OddsQuestion& question, Progress& progress) const override {
        board_.require_no_obstacle();
        const odds::SnakesOdds solved = solve(progress, tr("Solving"));
        const odds::SnakesAnalysis analysis = progress.run(tr("Analysing"), odds::analyse(solved));
        if (analysis.bumps_ignored) {
            throw std::runtime_error(tr("With --bump, these games are too long to work out or simulate. "
                                        "Use fewer players, or leave out --bump."));
        }
        if (question.as_csv) {
            const std::string text = csv_report(analysis);
            if (analysis.ends_method != Method::exact) {
                progress.note(
                    analysis.ends_method == Method::simulated
                        ? tr("These chances are not exact, but from {0} simulated games.", analysis.games)
                        : tr("These chances are not exact, but estimated."));
            }
            return text;
        }
        return question.as_json ? json_report(analysis) : report(analysis, solved.rules());
    }

    std::string simulate(const OddsQuestion& question, Progress& progress) const override {
        require_playable(progress);
        const Simulation asked = simulation(question, progress);
        const odds::SnakesOdds solved = solve(progress, tr("Solving"));
        const auto tally = progress.run(tr("Simulating"), odds::simulate(solved, start(), asked));
        // Where tokens meet, an analysis is slow, and has nothing exact to put beside a table's figures.
        const bool of_use = !odds::tokens_meet(solved) || !(question.as_json || question.as_csv);
        const auto analysis =
            of_use ? progress.run(tr("Analysing"), odds::analyse(solved)) : odds::SnakesAnalysis{};
        if (question.as_csv) {
            return csv_report(tally, analysis);
        }
        return question.as_json ? json_report(tally, analysis, asked.seed)
                                : report(tally, analysis, solved.rules());
    }

private:
    Game start() const { return {board_.rules(), setup().players()}; }
    odds::SnakesOdds solve(Progress& progress, const std::string& title) const {
        return progress.run(title, odds::SnakesOdds::solve(board_.rules(), setup().players()));
    }

    /// Refuses an obstacle, and a game that is too long.
    void require_playable(Progress& progress) const {
        board_.require_no_obstacle();
        const std::string title = tr("Checking");
        if (const auto why = why_too_long(progress.run(title, odds::LoneToken::solve(board_.rules())))) {
            board_.refuse(*why);
        }
        // In a crowd, nearly every token that leaves the start can be sent back before its next turn.
        if (board_.rules().bump && setup().players() > 2 &&
            !progress.run(title,
                          odds::trial_rounds(solve(progress, title), start(), odds::most_expected_turns))) {
            throw std::runtime_error(
                tr("With --bump, so many players keep sending each other back, and a game "
                   "takes more than {0} rounds. Use fewer players, or leave out --bump.",
                   static_cast<long>(odds::most_expected_turns)));
        }
    }

    BoardFlags board_;
};

} // namespace

std::unique_ptr<GameText> as_text(GameFlags& given) {
    return std::make_unique<SnakesText>(given);
}

} // namespace pegs::snakes
