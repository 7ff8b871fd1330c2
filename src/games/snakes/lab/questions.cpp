#include "games/snakes/lab/lab.hpp"

#include "games/snakes/info/info.hpp"
#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/simulator.hpp"

#include <algorithm>
#include <array>

namespace pegs::snakes {
namespace {

class Throws final : public Experiment {
public:
    explicit Throws(Dice dice) : throws_(every_roll(dice)) {
        ByNumber shares;
        for (const Roll& roll : throws_) {
            ++shares[roll.total()];
        }
        for (auto& entry : shares) {
            entry.second /= count_of(throws_);
        }
        expected = Distribution(shares);
    }

    std::int64_t play(Random random, ByNumber& tally, std::vector<Move>* moves) const override {
        const Roll& roll = nth(throws_, random.below(count_of(throws_)));
        ++tally[roll.total()];
        if (moves != nullptr) {
            moves->emplace_back(roll);
        }
        return 1;
    }

private:
    std::vector<Roll> throws_;
};

enum class Counted { rounds, winner, visits };

/// Whole games, by best play.
class Races final : public Experiment {
public:
    Races(odds::SnakesOdds solved, Counted counted) : odds_(std::move(solved)), counted_(counted) {
        Rules rules = odds_.rules();
        rules.places = false;
        table = Setup{any(rules), plain_seats(odds_.players())};
    }

    std::int64_t play(Random random, ByNumber& tally, std::vector<Move>* moves) const override {
        const auto note_visits = [&tally, goal = odds_.rules().board.squares()](int /*thrown*/,
                                                                                const odds::Step& step) {
            if (step.moved && step.landed != goal) {
                ++tally[step.landed];
            }
            if (step.moved && step.to != step.landed && step.to != goal) {
                ++tally[step.to];
            }
        };
        const auto [winner, rounds] =
            play_(random, counted_ == Counted::visits ? note_visits : odds::Witness());
        if (counted_ != Counted::visits) {
            ++tally[counted_ == Counted::rounds ? rounds : winner + 1];
        }
        if (moves != nullptr) {
            record(random, *moves);
        }
        return rounds * odds_.players();
    }

private:
    /// Plays the same game again, by the rules themselves.
    void record(Random random, std::vector<Move>& moves) const {
        const std::vector<Roll> throws = odds::MoveTable::throws_by_kind(odds_.rules());
        Game game(odds_.rules(), odds_.players());
        play_(random, [&](int thrown, const odds::Step& step) {
            game.apply(moves.emplace_back(nth(throws, thrown)));
            if (!game.choices().empty()) {
                const auto unlike = [&step](const Walk& walk) {
                    return std::pair(walk.to != step.to, walk.landed != step.landed);
                };
                game.apply(moves.emplace_back(Pick{std::ranges::min(game.choices(), {}, unlike).steps}));
            }
        });
    }

    odds::SnakesOdds odds_;
    Counted counted_;
    odds::OneGame play_ = odds::one_by_one(odds_);
};

template <Counted What>
Job<SharedExperiment> races(Setup setup) {
    Job<odds::SnakesOdds> solving =
        odds::SnakesOdds::solve(setup.rules.as<Rules>(), What == Counted::visits ? 1 : setup.players())
            .as_part(0, 0.5);
    const odds::SnakesOdds solved = co_await solving;
    if (!solved.lone().has_figures() || solved.lone().expected_turns() > odds::most_expected_turns) {
        co_return nullptr;
    }
    odds::SnakesAnalysis found = co_await odds::analyse(solved).as_part(0.5, 1);
    if (found.bumps_ignored || found.ends_in_round.empty()) {
        co_return nullptr;
    }
    const auto experiment = std::make_shared<Races>(solved, What);
    if constexpr (What == Counted::rounds) {
        experiment->expected = found.rounds();
        experiment->mean = found.expected_rounds;
        experiment->method = found.ends_method;
    } else if constexpr (What == Counted::winner) {
        experiment->expected = Distribution(odds::counted_from_one(found.win_chance_by_seat));
        experiment->method = found.method;
    } else {
        // Every game ends on the last square, so that one tells nothing.
        experiment->expected = Distribution(
            odds::counted_from_one(std::vector(found.visits.begin() + 1, found.visits.end() - 1)));
    }
    co_return experiment;
}

Job<SharedExperiment> throws(Setup setup) {
    co_return std::make_shared<const Throws>(setup.rules.as<Rules>().dice);
}

std::string seat_label(std::int64_t seat) {
    return tr("Player {0}", seat);
}

std::string square_label(std::int64_t square) {
    return tr("Square {0}", square);
}

constexpr std::array<LabQuestion, 4> questions{{
    {.id = "totals",
     .name = tr_later("Totals"),
     .icon = "die",
     .title = tr_later("Which total comes up most?"),
     .guess = tr_later("Mark the total that you think will come up most."),
     .answer = tr_later("The likeliest total: {0} ({1})."),
     .across = tr_later("Total"),
     .measure = tr_later("Share of rolls"),
     .dice_alone = true,
     .columns = chance_columns("total", "rolls"),
     .prepare = throws},
    {.id = "length",
     .name = tr_later("Length"),
     .icon = "clock",
     .title = tr_later("How long does a game last?"),
     .guess = tr_later("Mark how many rounds you think a game takes on average."),
     .answer = tr_later("Rounds in an average game: {0}."),
     .across = tr_later("Rounds"),
     .measure = tr_later("Share of games"),
     .asks = LabQuestion::Asks::average,
     .fewest_players = 1,
     .columns = chance_columns("rounds"),
     .prepare = races<Counted::rounds>},
    {.id = "first",
     .name = tr_later("Going first"),
     .icon = "flag",
     .title = tr_later("Does going first help?"),
     .guess = tr_later("Player 1 always starts. Mark who you think will win most."),
     .answer = tr_later("{0} wins most often: {1} of games, where an even share is {2}."),
     .across = tr_later("Winner"),
     .measure = tr_later("Share of games"),
     .fewest_players = 2,
     .columns = chance_columns("seat"),
     .prepare = races<Counted::winner>,
     .label = seat_label},
    {.id = "squares",
     .name = tr_later("Squares"),
     .icon = "board",
     .title = tr_later("Which squares are landed on most?"),
     .guess = tr_later("One token plays alone. Mark the square that you think it will visit most."),
     .answer = tr_later("Visited most: {0} ({1} in a game)."),
     .across = tr_later("Squares"),
     .measure = tr_later("Visits in a game"),
     .bars = LabQuestion::Bars::on_board,
     .columns = {"square", "visits", "per_game", "exact_per_game", "per_game"},
     .prepare = races<Counted::visits>,
     .label = square_label},
}};

} // namespace

std::span<const LabQuestion> lab_questions() {
    return questions;
}

} // namespace pegs::snakes
