#include "cli/odds_commands.hpp"

#include "base/strings.hpp"
#include "cli/reports.hpp"
#include "cli/rule_flags.hpp"
#include "cli/shared_flags.hpp"
#include "console/flag_values.hpp"
#include "console/progress.hpp"
#include "games/snakes/text/playable.hpp"

#include <algorithm>
#include <memory>

namespace pegs {
namespace {

constexpr std::int64_t usual_games = 100'000;
constexpr std::int64_t most_games = 1'000'000'000'000;
constexpr int most_threads = 1024;

/// What the two commands are told, beyond the table.
struct Question {
    bool as_json = false;
    std::optional<elimination::Holes> open;
    std::optional<Roll> roll;
    std::int64_t games = usual_games;
    int threads = std::min(core_count(), most_threads);
};

using Answer = std::string(const GameFlags&, const Question&, Progress&);

template <DiceGame Game>
int players_at(const GameFlags& given) {
    return static_cast<int>(given.setup<Game>().seats.size());
}

elimination::Pegboard pegboard_asked(const GameFlags& given, const Question& question) {
    const elimination::Rules rules = given.setup<elimination::Game>().rules;
    elimination::Pegboard board(rules, question.open.value_or(elimination::Holes::up_to(rules.holes)));
    if (question.roll) {
        board.apply(*question.roll);
    }
    return board;
}

elimination::Holes read_open_holes(std::string_view text, int holes) {
    elimination::Holes open;
    for (const std::string_view piece : split(text, ",")) {
        const int hole = parse_whole<int>(piece).value_or(0);
        if (hole < 1 || hole > holes || open.has(hole)) {
            throw BadValue(tr("Give holes from 1 to {0}, each at most once, like 1,2,5.", holes));
        }
        open = open + elimination::Holes{hole};
    }
    return open;
}

Roll read_total(std::string_view text, const elimination::Pegboard& board) {
    const std::vector<Roll> rolls = elimination::odds::a_roll_for_each_total(board);
    const int lowest = rolls.front().total();
    return rolls[read_whole(text, lowest, rolls.back().total()) - lowest];
}

Simulation simulation_asked(const GameFlags& given, const Question& question, Progress& progress) {
    const Seed seed = given.cup().seed;
    if (!given.seed) {
        progress.note(tr("Seed: {0}", seed));
    }
    return {question.games, seed, question.threads};
}

std::string analyse_snakes(const GameFlags& given, const Question& question, Progress& progress) {
    snakes::require_no_obstacle(given);
    const snakes::Rules rules = given.setup<snakes::Game>().rules;
    const snakes::odds::SnakesOdds solved =
        progress.step(tr("Solving"))
            .follow(snakes::odds::SnakesOdds::solve(rules, players_at<snakes::Game>(given)));
    const snakes::odds::SnakesAnalysis analysis =
        progress.step(tr("Analysing")).follow(snakes::odds::analyse(solved));
    if (analysis.bumps_ignored) {
        throw std::runtime_error(tr("With --bump, these games are too long to work out or simulate. "
                                    "Use fewer players, or leave out --bump."));
    }
    return question.as_json ? json_report(analysis) : report(analysis, rules);
}

std::string analyse_elimination(const GameFlags& given, const Question& question, Progress& progress) {
    const elimination::odds::EliminationAnalysis analysis =
        progress.step(tr("Solving"))
            .follow(elimination::odds::analyse(pegboard_asked(given, question),
                                               players_at<elimination::Game>(given)));
    return question.as_json ? json_report(analysis) : elimination::report(analysis);
}

std::string simulate_snakes(const GameFlags& given, const Question& question, Progress& progress) {
    snakes::require_playable(given, progress.step(tr("Checking")));
    const snakes::Game start(given.setup<snakes::Game>().rules, players_at<snakes::Game>(given));
    const Simulation simulation = simulation_asked(given, question, progress);
    const snakes::odds::SnakesOdds solved =
        progress.step(tr("Solving")).follow(snakes::odds::SnakesOdds::solve(start.rules(), start.players()));
    const snakes::odds::SnakesTally tally =
        progress.step(tr("Simulating")).follow(snakes::odds::simulate(solved, start, simulation));
    return question.as_json ? json_report(tally, simulation.seed) : report(tally, start.rules());
}

std::string simulate_elimination(const GameFlags& given, const Question& question, Progress& progress) {
    const elimination::Pegboard board = pegboard_asked(given, question);
    if (players_at<elimination::Game>(given) > 1 || board.rules().rounds > 1) {
        progress.note(tr("--players and --rounds change nothing here: each simulated game is one board, "
                         "played to win. For a whole match, use analyse."));
    }
    const Simulation simulation = simulation_asked(given, question, progress);
    const elimination::odds::EliminationTally tally =
        progress.step(tr("Simulating"))
            .follow(elimination::odds::simulate({board.rules(), Aim::win}, board.open(), simulation));
    return question.as_json ? json_report(tally, simulation.seed) : report(tally, board);
}

std::string work_out(Answer& answer, const GameFlags& given, const Question& question) {
    Progress progress;
    if (!given.rolls.empty()) {
        progress.note(tr("--rolls is for games that are played, and changes nothing here."));
    }
    return answer(given, question, progress);
}

std::function<void()> answering(GameFlags& given, const std::shared_ptr<Question>& question,
                                Answer* for_snakes, Answer* for_elimination) {
    return [&given, question, for_snakes, for_elimination] {
        fetch_board(given);
        print(work_out(given.game == GameKind::snakes ? *for_snakes : *for_elimination, given, *question));
    };
}

/// The table's flags are listed again, since those about the pegboard must be read after the rules.
std::vector<Flag> question_flags(GameFlags& given, Question& question) {
    const Flag open{"--open", "1,2,5", tr("Start with only these holes open"),
                    [&given, &question](std::string_view text) {
                        question.open = read_open_holes(text, given.setup<elimination::Game>().rules.holes);
                    }};
    return together({{game_argument(given, tr("The game to work out"), true),
                      switch_flag("--json", tr("Print one JSON object, for scripts"), question.as_json)},
                     shared_flags(given, Seat::most_as_text),
                     only_for(GameKind::elimination, given, {open})});
}

} // namespace

Command analyse_command(GameFlags& given) {
    const auto question = std::make_shared<Question>();
    const Flag roll{"--roll", "N", tr("Rank every way to make this total"),
                    [&given, question](std::string_view text) {
                        question->roll = read_total(text, pegboard_asked(given, *question));
                    }};
    return {
        .name = "analyse",
        .other_spelling = "analyze",
        .help = tr("Work out the odds of a game"),
        .flags = together({question_flags(given, *question), only_for(GameKind::elimination, given, {roll})}),
        .run = answering(given, question, analyse_snakes, analyse_elimination),
    };
}

Command simulate_command(GameFlags& given) {
    const auto question = std::make_shared<Question>();
    const std::vector<Flag> amounts{
        {"--games", "N", tr("How many games to play (default {0})", usual_games),
         [question](std::string_view text) {
             question->games = read_whole<std::int64_t>(text, 1, most_games);
         }},
        {"--threads", "N",
         tr("How many threads share them, which never changes the result (default all cores)"),
         [question](std::string_view text) { question->threads = read_whole(text, 1, most_threads); }},
    };
    return {
        .name = "simulate",
        .help = tr("Play many games by best play, and count how they end"),
        .flags = together({question_flags(given, *question), amounts}),
        .run = answering(given, question, simulate_snakes, simulate_elimination),
    };
}

} // namespace pegs
