#include "cli/odds_commands.hpp"

#include "cli/flag_values.hpp"
#include "cli/playable.hpp"
#include "cli/progress.hpp"
#include "cli/reports.hpp"
#include "cli/rule_flags.hpp"
#include "cli/table_flags.hpp"
#include "words/strings.hpp"

#include <algorithm>
#include <memory>

namespace pegs::cli {
namespace {

using words::tr;

constexpr std::int64_t usual_games = 100'000;
constexpr std::int64_t most_games = 1'000'000'000'000;
constexpr int most_threads = 1024;

/// What the two commands are told, beyond the table.
struct Question {
    bool as_json = false;
    std::optional<elimination::Holes> open;
    std::optional<Roll> roll;
    std::int64_t games = usual_games;
    int threads = std::min(odds::all_cores(), most_threads);
};

using Answer = std::string(const Table&, const Question&, Progress&);

template <DiceGame Game>
int players_at(const Table& table) {
    return static_cast<int>(table.setup<Game>().seats.size());
}

elimination::Pegboard pegboard_asked(const Table& table, const Question& question) {
    const elimination::Rules rules = table.setup<elimination::Game>().rules;
    elimination::Pegboard board(rules, question.open.value_or(elimination::Holes::up_to(rules.holes)));
    if (question.roll) {
        board.apply(*question.roll);
    }
    return board;
}

elimination::Holes read_open_holes(std::string_view text, int holes) {
    elimination::Holes open;
    for (const std::string_view piece : words::split(text, ",")) {
        const int hole = words::parse_whole<int>(piece).value_or(0);
        if (hole < 1 || hole > holes || open.has(hole)) {
            throw BadValue(tr("Give holes from 1 to {0}, each at most once, like 1,2,5.", holes));
        }
        open = open + elimination::Holes{hole};
    }
    return open;
}

Roll read_total(std::string_view text, const elimination::Pegboard& board) {
    const std::vector<Roll> rolls = odds::a_roll_for_each_total(board);
    const int lowest = rolls.front().total();
    return rolls[read_whole(text, lowest, rolls.back().total()) - lowest];
}

odds::Simulation simulation_asked(const Table& table, const Question& question, Progress& progress) {
    const Seed seed = table.cup().seed;
    if (!table.seed) {
        progress.note(tr("Seed: {0}", seed));
    }
    return {question.games, seed, question.threads};
}

std::string analyse_snakes(const Table& table, const Question& question, Progress& progress) {
    require_no_obstacle(table);
    const snakes::Rules rules = table.setup<snakes::Game>().rules;
    const odds::SnakesOdds solved(rules, players_at<snakes::Game>(table), progress.step(tr("Solving")));
    const odds::SnakesAnalysis analysis = odds::analyse(solved, progress.step(tr("Analysing")));
    if (analysis.bumps_ignored) {
        throw std::runtime_error(tr("With --bump, these games are too long to work out or simulate. "
                                    "Use fewer players, or leave out --bump."));
    }
    return question.as_json ? json_report(analysis) : report(analysis, rules);
}

std::string analyse_elimination(const Table& table, const Question& question, Progress& progress) {
    const odds::EliminationAnalysis analysis = odds::analyse(
        pegboard_asked(table, question), players_at<elimination::Game>(table), progress.step(tr("Solving")));
    return question.as_json ? json_report(analysis) : report(analysis);
}

std::string simulate_snakes(const Table& table, const Question& question, Progress& progress) {
    require_playable(table, progress.step(tr("Checking")));
    const snakes::Game start(table.setup<snakes::Game>().rules, players_at<snakes::Game>(table));
    const odds::Simulation simulation = simulation_asked(table, question, progress);
    const odds::SnakesOdds solved(start.rules(), start.players(), progress.step(tr("Solving")));
    const odds::SnakesTally tally =
        odds::simulate(solved, start, simulation, progress.step(tr("Simulating")));
    return question.as_json ? json_report(tally, simulation.seed) : report(tally, start.rules());
}

std::string simulate_elimination(const Table& table, const Question& question, Progress& progress) {
    const elimination::Pegboard board = pegboard_asked(table, question);
    if (players_at<elimination::Game>(table) > 1 || board.rules().rounds > 1) {
        progress.note(tr("--players and --rounds change nothing here: each simulated game is one board, "
                         "played to win. For a whole match, use analyse."));
    }
    const odds::Simulation simulation = simulation_asked(table, question, progress);
    const odds::EliminationTally tally = odds::simulate({board.rules(), odds::Aim::win}, board.open(),
                                                        simulation, progress.step(tr("Simulating")));
    return question.as_json ? json_report(tally, simulation.seed) : report(tally, board);
}

std::string work_out(Answer& answer, const Table& table, const Question& question) {
    Progress progress;
    if (!table.rolls.empty()) {
        progress.note(tr("--rolls is for games that are played, and changes nothing here."));
    }
    return answer(table, question, progress);
}

std::function<void()> answering(Table& table, const std::shared_ptr<Question>& question, Answer* for_snakes,
                                Answer* for_elimination) {
    return [&table, question, for_snakes, for_elimination] {
        fetch_board(table);
        print(work_out(table.game == GameKind::snakes ? *for_snakes : *for_elimination, table, *question));
    };
}

/// The table's flags are listed again, since those about the pegboard must be read after the rules.
std::vector<Flag> question_flags(Table& table, Question& question) {
    const Flag open{"--open", "1,2,5", tr("Start with only these holes open"),
                    [&table, &question](std::string_view text) {
                        question.open = read_open_holes(text, table.setup<elimination::Game>().rules.holes);
                    }};
    return together({{game_argument(table, tr("The game to work out"), true),
                      switch_flag("--json", tr("Print one JSON object, for scripts"), question.as_json)},
                     table_flags(table, Seat::most_as_text),
                     only_for(GameKind::elimination, table, {open})});
}

} // namespace

Command analyse_command(Table& table) {
    const auto question = std::make_shared<Question>();
    const Flag roll{"--roll", "N", tr("Rank every way to make this total"),
                    [&table, question](std::string_view text) {
                        question->roll = read_total(text, pegboard_asked(table, *question));
                    }};
    return {
        .name = "analyse",
        .other_spelling = "analyze",
        .help = tr("Work out the odds of a game"),
        .flags = together({question_flags(table, *question), only_for(GameKind::elimination, table, {roll})}),
        .run = answering(table, question, analyse_snakes, analyse_elimination),
    };
}

Command simulate_command(Table& table) {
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
        .flags = together({question_flags(table, *question), amounts}),
        .run = answering(table, question, simulate_snakes, simulate_elimination),
    };
}

} // namespace pegs::cli
