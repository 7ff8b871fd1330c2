#include "games/elimination/lab/lab.hpp"

#include "games/elimination/info/info.hpp"
#include "games/elimination/odds/analysis.hpp"
#include "games/elimination/odds/habits.hpp"

#include <array>

namespace pegs::elimination {
namespace {

constexpr std::array computer_levels{Brain::easy, Brain::clever, Brain::perfect};

/// All that a player may do with some holes open, worked out beforehand so that a trial only looks it up.
struct Policy {
    /// The pegs, and their chance.
    using Ways = std::vector<std::pair<Holes, double>>;

    std::vector<Dice> dice; ///< Each is as likely.
    std::array<Ways, Holes::most + 1> by_total;
};

/// By the bits of the open holes.
using Policies = std::vector<Policy>;

void follow_habit(Brain brain, const Pegboard& board, double chance, Policy::Ways& ways) {
    if (board.status() != Status::peg) {
        ways.emplace_back(board.pegging(), chance);
        return;
    }
    const std::vector<Decision> habits = odds::habits_of(brain, board);
    for (const Decision& habit : habits) {
        Pegboard next = board;
        next.apply(std::get<Pick>(habit));
        follow_habit(brain, next, chance / count_of(habits), ways);
    }
}

Job<Policies> policies_of(const odds::EliminationOdds& solved, Brain brain) {
    const Rules& rules = solved.rules();
    const std::vector<Roll> rolls = odds::a_roll_for_each_total(Pegboard(rules, {1}));
    Policies all(Holes::up_to(rules.holes).bits() + 1);
    const auto work_out = [&](std::size_t place) {
        const Pegboard board(rules, Holes::from_bits(static_cast<unsigned>(place + 1)));
        Policy& policy = all[place + 1];
        for (const Decision& habit : plays_best(brain) ? std::vector<Decision>{solved.best_dice(board.open())}
                                                       : odds::habits_of(brain, board)) {
            policy.dice.push_back(std::get<Dice>(habit));
        }
        for (const Roll& roll : rolls) {
            Pegboard rolled = board;
            if (plays_best(brain)) {
                nth(policy.by_total, roll.total()) = {{solved.best_way(board.open(), roll.total()), 1}};
            } else if (!rolled.check(roll)) {
                rolled.apply(roll);
                follow_habit(brain, rolled, 1, nth(policy.by_total, roll.total()));
            }
        }
    };
    co_await in_steps(all.size() - 1, 50'000, work_out).as_part();
    co_return all;
}

Holes one_way_of(const Policy::Ways& ways, Random& whim) {
    double luck = ways.size() > 1 ? whim.real() : 0;
    for (const auto& [pegs, chance] : ways) {
        luck -= chance;
        if (luck < 0) {
            return pegs;
        }
    }
    return ways.back().first;
}

/// One board for each player, all on the same dice.
class Boards final : public Experiment {
public:
    Boards(Rules rules, const Seats& seats, std::vector<Policies> players)
        : rules_(rules), players_(std::move(players)) {
        rules.rounds = 1;
        rules.knockout = 0;
        rules.shut_wins = false;
        table = Setup{any(rules), seats};
    }

    std::int64_t play(Random random, ByNumber& tally, std::vector<Move>* moves) const override {
        constexpr int usual_rolls = 6;
        const Seed dice = random.next();
        for (int player = 0; player < count_of(players_); ++player) {
            const Score scored = score(rules_, holes_left(nth(players_, player), dice, random, moves));
            if (players_.size() == 1) {
                ++tally[scored];
            } else {
                tally[player + 1] += static_cast<double>(scored);
            }
        }
        return std::ssize(players_) * usual_rolls;
    }

private:
    Holes holes_left(const Policies& policies, Seed dice, Random& whim, std::vector<Move>* moves) const {
        Holes open = Holes::up_to(rules_.holes);
        for (std::uint64_t n = 0; !open.empty(); ++n) {
            const Policy& policy = policies[open.bits()];
            const Roll thrown = roll(dice, n, nth(policy.dice, whim.below(count_of(policy.dice))));
            const Holes pegs = one_way_of(nth(policy.by_total, thrown.total()), whim);
            if (moves != nullptr) {
                moves->emplace_back(thrown);
                for (const int hole : pegs.list()) {
                    moves->emplace_back(Pick{hole});
                }
            }
            if (pegs.empty()) {
                break;
            }
            open = open - pegs;
        }
        return open;
    }

    Rules rules_;
    std::vector<Policies> players_;
};

Job<SharedExperiment> levels_compared(Setup setup) {
    const Rules rules = setup.rules.as<Rules>();
    const odds::EliminationOdds solved(rules, Aim::lowest_score);
    Seats seats;
    std::vector<Policies> players;
    ByNumber means;
    for (const Brain brain : computer_levels) {
        Job<Policies> planning =
            policies_of(solved, brain).as_part(count_of(seats) / 3.0, (count_of(seats) + 1) / 3.0);
        players.push_back(co_await planning);
        seats.push_back({.token = count_of(seats), .brain = brain});
        Job<odds::Totals> ending = odds::endings_of(solved, Pegboard(rules), brain);
        const odds::Totals endings = co_await ending;
        means[count_of(seats)] = weighted_sum({endings.begin(), endings.end()});
    }
    const auto experiment = std::make_shared<Boards>(rules, seats, std::move(players));
    experiment->expected = Distribution(means);
    co_return experiment;
}

Job<SharedExperiment> final_scores(Setup setup) {
    const Rules rules = setup.rules.as<Rules>();
    const odds::EliminationOdds solved(rules, Aim::win);
    std::vector<Policies> players;
    Job<Policies> planning = policies_of(solved, Brain::perfect).as_part();
    players.push_back(co_await planning);
    const auto experiment =
        std::make_shared<Boards>(rules, Seats{{.brain = Brain::perfect}}, std::move(players));
    experiment->expected = odds::score_distribution(solved, Pegboard(rules));
    experiment->mean = weighted_sum(experiment->expected.shares());
    co_return experiment;
}

std::string level_label(std::int64_t level) {
    return words::level_name(computer_levels.at(to_size(level - 1)));
}

constexpr std::array<LabQuestion, 2> questions{{
    {.id = "pegging",
     .name = tr_later("Pegging"),
     .icon = "robot",
     .title = tr_later("Which way of pegging scores best?"),
     .guess = tr_later("Easy pegs at random, Clever pegs high holes first, and Perfect knows the odds. Mark "
                       "the one that you think will score lowest."),
     .answer = tr_later("The lowest average score: {0} ({1})."),
     .across = tr_later("Way of pegging"),
     .measure = tr_later("Average score (lower is better)"),
     .asks = LabQuestion::Asks::least,
     .bars = LabQuestion::Bars::averages,
     .columns = {"level", "total_score", "mean_score", "exact_mean", "mean_score"},
     .prepare = levels_compared,
     .label = level_label},
    {.id = "score",
     .name = tr_later("Score"),
     .icon = "pegs",
     .title = tr_later("What score does a board end on?"),
     .guess = tr_later("The computer plays to win. Mark what you think it scores on average."),
     .answer = tr_later("The average score: {0}."),
     .across = tr_later("Score"),
     .measure = tr_later("Share of games"),
     .asks = LabQuestion::Asks::average,
     .columns = chance_columns("score"),
     .prepare = final_scores},
}};

} // namespace

std::span<const LabQuestion> lab_questions() {
    return questions;
}

} // namespace pegs::elimination
