#include "games/elimination/info/info.hpp"

#include "base/text.hpp"
#include "games/elimination/odds/habits.hpp"

#include <algorithm>

namespace pegs::elimination {
namespace {

// clang-format off
constexpr std::array wordings_of_rules{
    Wording{"holes", tr_later("Holes")},
    Wording{"one-die", tr_later("One die")},
    Wording{"one-die=never", tr_later("Never"), tr_later("Always roll two dice.")},
    Wording{"one-die=total", tr_later("Total 6 or less"), tr_later("You may roll one die once the open holes add up to 6 or less.")},
    Wording{"one-die=high", tr_later("None above 6"), tr_later("You may roll one die once no open hole is above 6.")},
    Wording{"most-pegs", tr_later("Pegs to a roll")},
    Wording{"most-pegs=any", tr_later("Any"), tr_later("A roll may take any number of pegs.")},
    Wording{"score", tr_later("Score")},
    Wording{"score=sum", tr_later("Sum"), tr_later("You score the sum of the holes left open.")},
    Wording{"score=count", tr_later("Count"), tr_later("You score one for each hole left open.")},
    Wording{"score=digits", tr_later("Digits"), tr_later("The holes left open are read as one number: 1, 2 and 10 score 1210.")},
    Wording{"rounds", tr_later("Rounds")},
    Wording{"knockout", tr_later("Knockout")},
    Wording{"knockout=off", tr_later("Off"), tr_later("Nobody is knocked out.")},
    Wording{"shut-wins", tr_later("Clearing wins")},
    Wording{"shut-wins=off", tr_later("Off"), tr_later("A cleared board scores 0, and the match goes on.")},
    Wording{"shut-wins=on", tr_later("On"), tr_later("The first to clear a board wins the whole match at once.")},
    Wording{"preset=classic", tr_later("Classic"), tr_later("Ten holes and two dice.")},
    Wording{"preset=shut-the-box", tr_later("Shut the Box"), tr_later("Nine tiles, and one die if you wish once 7, 8 and 9 are down.")},
    Wording{"preset=big-box", tr_later("Big box"), tr_later("Twelve tiles, and one die if you wish once all above 6 are down.")},
    Wording{"preset=pub", tr_later("Pub"), tr_later("Nine tiles. You are out at 45, and shutting the box wins at once.")},
};
// clang-format on

class EliminationSolver final : public SolverOf<Game, odds::EliminationOdds> {
public:
    using SolverOf::SolverOf;

    Decision best(const AnyGame& game) const override {
        const Pegboard board = game.as<Game>().next_board();
        return board.status() == Status::peg ? Decision(Pick{odds.rank(board).front().pegs.highest()})
                                             : odds.rank_dice(board).front().dice;
    }

    /// A knockout or an outright win decides how many boards each player has.
    double expected_at_first(const AnyGame& /*start*/, const AnyGame& end, int seat) const override {
        return end.as<Game>().boards_played(seat) * odds.outlook(Pegboard(odds.rules())).expected_score;
    }

    std::optional<Choice> judge(const AnyGame& game, std::span<const Move> moves,
                                std::size_t next) const override {
        const Pegboard board = game.as<Game>().next_board();
        if (const auto* roll = std::get_if<Roll>(&moves[next])) {
            return judge_dice(board, *roll);
        }
        return board.pegging().empty() ? judge_pegs(board, moves.subspan(next)) : std::nullopt;
    }

private:
    double worth(const odds::Outlook& outlook) const {
        return aim() == Aim::win ? outlook.win.value() : -outlook.expected_score;
    }

    std::optional<Choice> judge_dice(const Pegboard& board, const Roll& roll) const {
        if (dice_for(board.rules(), board.open()).size() < 2) {
            return std::nullopt;
        }
        const auto ranked = odds.rank_dice(board);
        const auto& taken = *std::ranges::find_if(
            ranked, [&](const auto& rated) { return rated.dice.count == roll.count(); });
        return Choice{.roll = roll,
                      .was_best = taken.best,
                      .cost = worth(ranked.front().outlook) - worth(taken.outlook),
                      .detail = PlayChosen{board.open(), taken.dice, ranked.front().dice}};
    }

    /// A roll's pegs are one decision, in whatever order they went in.
    std::optional<Choice> judge_pegs(const Pegboard& board, std::span<const Move> moves) const {
        Pegboard after = board;
        for (; after.status() == Status::peg; moves = moves.subspan(1)) {
            after.apply(moves.front());
        }
        const std::vector<odds::RatedWay> ranked = odds.rank(board);
        const auto taken = std::ranges::find(ranked, after.pegging(), &odds::RatedWay::pegs);
        const bool dead_end = taken == ranked.end();
        if (!dead_end && ranked.size() == 1) {
            return std::nullopt;
        }
        return Choice{.roll = board.roll(),
                      .was_best = !dead_end && taken->best,
                      .cost = worth(ranked.front().outlook) - worth(odds.outlook(after)),
                      .detail = PlayChosen{board.open(), after.pegging(), ranked.front().pegs, dead_end}};
    }
};

class EliminationInfo final : public GameInfo {
public:
    EliminationInfo()
        : GameInfo(std::type_identity<Game>(), {.id = "elimination",
                                                .number = 1,
                                                .name = tr_later("Elimination"),
                                                .wordings = wordings_of_rules,
                                                .always_told = {"holes", "one-die", "score"},
                                                .quick_alone = true,
                                                .added_rules = {{"knockout", 3}, {"shut-wins", 3}}}) {}

    std::string explanation(std::string_view rule, std::string_view value) const override {
        const std::optional<int> number = parse_whole<int>(value);
        if (!number) {
            return GameInfo::explanation(rule, value);
        }
        if (rule == "holes") {
            return tr("The holes run from 1 to {0}.", *number);
        }
        if (rule == "knockout") {
            return tr("After each round, a total of {0} or more is out. The last one in wins.", *number);
        }
        return rule == "rounds" ? tr_n("Everyone plays {0} board, and the lowest score wins.",
                                       "Everyone plays {0} boards, and the lowest total wins.", *number)
                                : tr_n("A roll must be made with at most {0} peg.",
                                       "A roll must be made with at most {0} pegs.", *number);
    }

    Job<SharedSolver> solve(AnyRules rules, int players) const override {
        auto solving = odds::EliminationOdds::solve(rules.as<Rules>(), players).as_part();
        odds::EliminationOdds solved = co_await solving;
        co_return std::make_shared<const EliminationSolver>(std::move(solved));
    }

    Decision decide(const AnyGame& game, Brain brain, Random whim) const override {
        return on_a_whim(odds::habits_of(brain, game.as<Game>().next_board()), whim);
    }

    ChoiceWords describe(const Choice& choice, int rounds) const override {
        const auto& play = std::any_cast<const PlayChosen&>(choice.detail);
        const std::string open = words::listing(play.open.list());
        const std::string setting =
            rounds > 1 ? tr("Round {0}, with {1} open", choice.round, open) : tr("With {0} open", open);
        if (const auto* thrown = std::get_if<Dice>(&play.chosen)) {
            return {
                setting, tr_n("Threw {0} die", "Threw {0} dice", thrown->count),
                tr_n("Next time, try {0} die.", "Next time, try {0} dice.", std::get<Dice>(play.best).count)};
        }
        const std::string pegs = words::listing(std::get<Holes>(play.chosen).list());
        const std::string best = words::listing(std::get<Holes>(play.best).list());
        return {setting,
                play.dead_end ? tr("Pegged {0}, and could not finish the {1}", pegs, choice.roll.total())
                              : tr("Pegged {0} for a roll of {1}", pegs, choice.roll.total()),
                choice.cost <= words::least_worth
                    ? tr("Just as likely to win, but {0} tends to score lower.", best)
                    : tr("Next time, try pegging {0}.", best)};
    }

    std::string lone_story(Aim aim, double start, double result, bool won) const override {
        if (aim == Aim::lowest_score) {
            return tr("A total of {0}. Perfect play averages {1}.", words::measure(result, aim),
                      words::measure(start, aim));
        }
        return won ? tr("Every hole pegged! Even perfect play clears only {0} of boards.",
                        words::percent(start))
                   : tr("Not this time. Even perfect play clears only {0} of boards.", words::percent(start));
    }

    std::vector<Dice> dice(const AnyRules& rules) const override {
        return dice_for(rules.as<Rules>(), Holes{1});
    }

    bool bears_on_play(std::string_view rule, const AnyRules& rules) const override {
        return rule != "rounds" || rules.as<Rules>().knockout == 0;
    }

    int fewest_players(const AnyRules& rules) const override {
        return elimination::fewest_players(rules.as<Rules>());
    }

    std::string title_for(const AnyRules& rules) const override {
        if (!is_box(rules.as<Rules>())) {
            return title();
        }
        const Preset<AnyRules>* preset = preset_of(rules);
        return value_name("preset", preset != nullptr ? preset->id : "shut-the-box");
    }

    // A preset says how a board is played, and not how many.
    AnyRules with_preset(const AnyRules& rules, const AnyRules& preset) const override {
        AnyRules mixed = preset;
        mixed.as<Rules>().rounds = rules.as<Rules>().rounds;
        return mixed;
    }

    std::optional<std::string> state_of_play(const AnyGame& position) const override {
        const Game& game = position.as<Game>();
        const int open = game.board().open().size();
        if (!game.solitaire()) {
            return std::nullopt;
        }
        return is_box(game.rules()) ? tr_n("{0} tile open", "{0} tiles open", open)
                                    : tr_n("{0} hole open", "{0} holes open", open);
    }

    std::vector<Score> scores(const AnyGame& game) const override { return game.as<Game>().totals(); }
};

} // namespace

const GameInfo& info() {
    static const EliminationInfo game;
    return game;
}

} // namespace pegs::elimination
