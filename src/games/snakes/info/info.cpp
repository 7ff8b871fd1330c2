#include "games/snakes/info/info.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "games/snakes/boards/board_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace pegs::snakes {
namespace {

// clang-format off
constexpr std::array wordings_of_rules{
    Wording{"dice", tr_later("Dice")},
    Wording{"start", tr_later("Start")},
    Wording{"start=0", tr_later("Beside the board"), tr_later("Tokens start beside the board, so a 1 leads to square 1.")},
    Wording{"start=1", tr_later("On square 1"), tr_later("Tokens start on square 1.")},
    Wording{"finish", tr_later("Finish")},
    Wording{"finish=bounce", tr_later("Bounce back"), tr_later("Roll too many for the goal, and you count the rest backwards.")},
    Wording{"finish=exact", tr_later("Exact roll"), tr_later("Roll too many for the goal, and you stay where you are.")},
    Wording{"finish=pass", tr_later("Reach or pass"), tr_later("Any roll that reaches or passes the goal wins.")},
    Wording{"again", tr_later("Roll again")},
    Wording{"again=doubles", tr_later("Doubles"), tr_later("Two or more dice all alike earn another roll.")},
    Wording{"again=six", tr_later("A six"), tr_later("A six on any die earns another roll.")},
    Wording{"again=never", tr_later("Never"), tr_later("Every turn is one roll.")},
    Wording{"enter", tr_later("Leaving the start")},
    Wording{"enter=any", tr_later("Any roll"), tr_later("Any roll leaves the start.")},
    Wording{"enter=six", tr_later("A six"), tr_later("A token waits on the start until a die shows a six.")},
    Wording{"third-roll", tr_later("Third roll")},
    Wording{"third-roll=play", tr_later("Play on"), tr_later("A turn can have any number of extra rolls.")},
    Wording{"third-roll=void", tr_later("Does not count"), tr_later("A third roll that would earn a fourth is not moved, and ends the turn.")},
    Wording{"third-roll=restart", tr_later("Back to start"), tr_later("A third roll that would earn a fourth sends you back to the start.")},
    Wording{"bump", tr_later("Bumping")},
    Wording{"bump=off", tr_later("Off"), tr_later("Tokens may share a square.")},
    Wording{"bump=on", tr_later("On"), tr_later("End your move on another token, and it goes back to the start.")},
    Wording{"choose", tr_later("Choose a die")},
    Wording{"choose=off", tr_later("Off"), tr_later("Always move by the total of the dice.")},
    Wording{"choose=on", tr_later("On"), tr_later("Move by the total or by any one die, as you like.")},
    Wording{"places", tr_later("Everyone gets home")},
    Wording{"places=off", tr_later("Off"), tr_later("The game ends when the first token is home.")},
    Wording{"places=on", tr_later("On"), tr_later("The first one home wins, and the others play on for their places.")},
    Wording{"preset=classic", tr_later("Classic"), tr_later("Two dice, doubles roll again, and you bounce back from the goal.")},
    Wording{"preset=chutes", tr_later("Chutes"), tr_later("The Chutes board, one die, and an exact roll to finish.")},
    Wording{"preset=six-to-start", tr_later("Six to start"), tr_later("One die. A six gets you going, and earns another roll.")},
    Wording{"preset=quick", tr_later("Quick"), tr_later("30 squares and one die, for small children.")},
    Wording{"preset=tactics", tr_later("Tactics"), tr_later("Choose which dice to move by, and bump the others to the start.")},
    Wording{"board=classic", tr_later("Classic")},
    Wording{"board=chutes", tr_later("Chutes")},
    Wording{"board=quick", tr_later("Quick")},
    Wording{"board=medium", tr_later("Medium")},
};
// clang-format on

/// "3, 7-9 and 12"
std::string square_runs(const std::vector<int>& squares) {
    constexpr std::size_t most_runs = 12;
    std::vector<std::string> runs;
    for (std::size_t first = 0, last = 0; first < squares.size(); first = ++last) {
        if (runs.size() == most_runs) {
            runs.push_back(tr("{0} more", squares.size() - first));
            break;
        }
        while (last + 1 < squares.size() && squares[last + 1] == squares[last] + 1) {
            ++last;
        }
        runs.push_back(last == first ? std::to_string(squares[first])
                                     : fmt::format("{}-{}", squares[first], squares[last]));
    }
    return words::listing(runs);
}

std::string cure_by_board() {
    return tr("No house rule was found to cure it: take a snake away, or move one.");
}

/// The detail of a `Choice`.
struct WalkChosen {
    Walk chosen;
    Walk best;
};

class SnakesSolver final : public SolverOf<Game, odds::SnakesOdds> {
public:
    using SolverOf::SolverOf;

    double progress(const AnyGame& game) const override { return game.as<Game>().squares().front(); }
    Decision best(const AnyGame& game) const override {
        return Pick{odds.rank(game.as<Game>()).front().walk.steps};
    }

    std::optional<Choice> judge(const AnyGame& game, std::span<const Move> moves,
                                std::size_t next) const override {
        const auto* pick = std::get_if<Pick>(&moves[next]);
        if (pick == nullptr || odds.aim_in(game.as<Game>()) != aim()) {
            return std::nullopt;
        }
        const auto ranked = odds.rank(game.as<Game>());
        const auto& taken = *std::ranges::find_if(
            ranked, [&](const auto& rated) { return rated.walk.steps == pick->number; });
        return Choice{.roll = std::get<Roll>(moves[next - 1]),
                      .was_best = taken.best,
                      .cost = std::abs(ranked.front().value - taken.value),
                      .detail = WalkChosen{taken.walk, ranked.front().walk}};
    }
};

class SnakesInfo final : public GameInfo {
public:
    SnakesInfo()
        : GameInfo(std::type_identity<Game>(), {.id = "snakes",
                                                .number = 0,
                                                .name = tr_later("Snakes and Ladders"),
                                                .wordings = wordings_of_rules,
                                                .always_told = {"dice", "start", "finish", "again"},
                                                .play_on = "places",
                                                .added_rules = {{"places", 2}}}) {}

    std::string explanation(std::string_view rule, std::string_view value) const override {
        if (rule != "dice") {
            return GameInfo::explanation(rule, value);
        }
        const auto count_and_sides = split(value, "d");
        return tr_n("Roll {0} die with faces from 1 to {1}.", "Roll {0} dice with faces from 1 to {1}.",
                    parse_whole<int>(count_and_sides.front()).value_or(0), count_and_sides.back());
    }

    Job<SharedSolver> solve(AnyRules rules, int players) const override {
        auto solving = odds::SnakesOdds::solve(rules.as<Rules>(), players).as_part();
        odds::SnakesOdds solved = co_await solving;
        co_return std::make_shared<const SnakesSolver>(std::move(solved));
    }

    /// A duel takes up to seconds. Meanwhile the computer plays as if it had the board to itself.
    Job<SharedSolver> solve_roughly(AnyRules rules, int players) const override {
        const bool is_duel = players == 2 && rules.as<Rules>().choose &&
                             rules.as<Rules>().board.squares() <= odds::Duel::most_squares;
        return is_duel ? solve(rules, 1) : GameInfo::solve_roughly(rules, players);
    }

    Decision decide(const AnyGame& position, Brain brain, Random whim) const override {
        return Pick{on_a_whim(odds::habitual_picks(brain, position.as<Game>()), whim)};
    }

    ChoiceWords describe(const Choice& choice, int rounds) const override {
        const auto& [chosen, best] = std::any_cast<const WalkChosen&>(choice.detail);
        return {rounds > 1 ? tr("Round {0}, on square {1}", choice.round, chosen.from)
                           : tr("On square {0}", chosen.from),
                tr("Took the {0}, and ended on square {1}", chosen.steps, chosen.to),
                tr("Next time, try the {0}, to square {1}.", best.steps, best.to)};
    }

    std::string lone_story(Aim aim, double start, double result, bool /*won*/) const override {
        return tr_n("Home in {0} turn. This board takes {1} on average.",
                    "Home in {0} turns. This board takes {1} on average.", std::lround(-result),
                    words::measure(start, aim));
    }

    std::vector<Dice> dice(const AnyRules& rules) const override { return {rules.as<Rules>().dice}; }
    // A preset says how the race is run, and not when it is called off.
    AnyRules with_preset(const AnyRules& rules, const AnyRules& preset) const override {
        return playing_on(preset, rules.as<Rules>().places);
    }
    bool has_choices(const AnyRules& rules) const override {
        return rules.as<Rules>().choose && rules.as<Rules>().dice.count > 1;
    }
    std::optional<std::string> why_too_large(const AnyRules& rules) const override {
        return snakes::why_too_large(rules.as<Rules>().board);
    }
    bool playable(const AnyRules& rules) const override {
        return !why_too_large(rules) && !find_obstacle(rules.as<Rules>());
    }

    std::optional<WhyUnplayable> why_unplayable(const AnyRules& given) const override {
        if (const std::optional<std::string> reason = why_too_large(given)) {
            return WhyUnplayable{*reason};
        }
        const auto& rules = given.as<Rules>();
        const std::optional<Obstacle> obstacle = find_obstacle(rules);
        if (!obstacle) {
            return std::nullopt;
        }
        const std::vector<RuleChange> cure = find_cure(rules);
        return WhyUnplayable{explain(*obstacle, rules) + ' ' + cure_on_screen(cure),
                             cure.empty() ? std::nullopt : std::optional(any(changed(rules, cure)))};
    }

    bool needs_counting(const Match& match) const override {
        const auto* event = match.last_event<Event>();
        return event != nullptr && nth(match.setup().seats, event->player).aids.count_yourself &&
               !event->picked && event->walk && event->walk->moved();
    }

    // The board goes in whole, so that it outlives its file.
    void write_extras(const AnyRules& rules, nlohmann::json& setup) const override {
        setup["board"] = to_json(rules.as<Rules>().board);
    }

    void link_extras(const AnyRules& rules, LinkParts& link) const override {
        const Board& board = rules.as<Rules>().board;
        if (board != classic_board()) {
            const auto built_in = std::ranges::find(built_in_boards(), board, &BuiltInBoard::board);
            link.push_back({"board", built_in != built_in_boards().end() ? std::string(built_in->id)
                                                                         : brief_text(board)});
        }
    }

    void read_extras(const Fields& setup, StoredIn place, AnyRules& into) const override {
        auto& rules = into.as<Rules>();
        const bool needed = place == StoredIn::saved_game;
        const nlohmann::json none = nlohmann::json::object();
        const nlohmann::json board = needed ? setup.need("board", none) : setup.get("board", none);
        if (board.empty() ? needed : board.dump().size() > largest_board_file) {
            setup.refuse("board");
        }
        if (!board.empty()) {
            rules.board = board_from_json(board, setup.file());
        }
        if (const auto obstacle = find_obstacle(rules)) {
            throw FileError(to_text(setup.file()) + ": " + explain(*obstacle, rules));
        }
        if (place == StoredIn::settings && why_too_large(into)) {
            throw FileError(tr("{0}: its board has more than {1} squares.", to_text(setup.file()),
                               most_squares_in_window));
        }
    }

    std::string board_name(const AnyRules& rules) const override { return rules.as<Rules>().board.name(); }
    // The history keeps a built-in board's English name.
    std::string board_title(const std::string& stored) const override {
        const auto& boards = built_in_boards();
        const auto found =
            std::ranges::find_if(boards, [&](const auto& one) { return one.board.name() == stored; });
        return found == boards.end() ? stored : value_name("board", found->id);
    }
    bool worth_reviewing(const Setup& setup) const override {
        return setup.players() > 1 && !why_too_large(setup.rules);
    }
};

} // namespace

const GameInfo& info() {
    static const SnakesInfo game;
    return game;
}

std::string board_name(const Board& board) {
    const bool built_in = std::ranges::count(built_in_boards(), board, &BuiltInBoard::board) > 0;
    return built_in ? info().board_title(board.name()) : board.name();
}

std::optional<std::string> why_too_large(const Board& board) {
    if (board.squares() <= most_squares_in_window) {
        return std::nullopt;
    }
    return tr("“{0}” has {1} squares, and the window draws up to {2}. It can be played as text.",
              board.name(), board.squares(), most_squares_in_window);
}

std::string explain(const Obstacle& obstacle, const Rules& rules) {
    using Kind = Obstacle::Kind;
    switch (obstacle.kind) {
    case Kind::dice_too_large:
        return tr("The dice can roll {0}, which is more than the last square, {1}.",
                  rules.dice.largest_total(), rules.board.squares());
    case Kind::no_six:
        return tr("The start, square {0}, is a trap: it takes a six to leave, and these dice have none.",
                  rules.start);
    case Kind::wall:
        return tr("No roll gets past the snakes on {0}, so the game cannot be finished.",
                  square_runs(obstacle.squares));
    case Kind::trap:
        break;
    }
    return obstacle.squares.size() == 1
               ? tr("Square {0} is a trap: a token there can never finish.", obstacle.squares.front())
               : tr("Squares {0} are traps: a token there can never finish.", square_runs(obstacle.squares));
}

std::string cure_on_screen(const std::vector<RuleChange>& cure) {
    const auto changes = mapped(cure, [](const RuleChange& change) {
        return tr("“{0}: {1}”", info().rule_title(change.id), info().value_name(change.id, change.value));
    });
    return cure.empty() ? cure_by_board() : tr("It can be played with {0}.", words::listing(changes));
}

std::string cure_by_flags(const std::vector<RuleChange>& cure) {
    const auto flags = mapped(cure, [](const RuleChange& change) {
        return "--" + change.id + (change.value == "on" ? "" : ' ' + change.value);
    });
    return cure.empty() ? cure_by_board() : tr("It can be played with {0}.", join(flags, " "));
}

} // namespace pegs::snakes
