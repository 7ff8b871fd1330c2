#include "engine/experiment.hpp"
#include "games/all.hpp"
#include "support/games.hpp"
#include "support/near.hpp"

#include <algorithm>

namespace pegs::test {
namespace {

SharedExperiment experiment_on(std::string_view id, const AnyRules& rules, int players = 2) {
    for (const GameModule& game : all_games()) {
        if (const auto found = std::ranges::find(game.questions, id, &LabQuestion::id);
            found != game.questions.end()) {
            return found->prepare({rules, plain_seats(players)}).finish();
        }
    }
    throw std::out_of_range("no such question");
}

Trials tried(const SharedExperiment& experiment, std::int64_t count, Seed seed = 1) {
    Trials all;
    while (all.count < count) {
        all.add(run_trials({experiment}, seed, all.count, count - all.count).finish());
    }
    return all;
}

Match shown_trial(const SharedExperiment& experiment, const Trials& trial) {
    Match match(experiment->table.value(), {});
    for (const Move& move : trial.moves) {
        match.play(move);
    }
    CHECK(match.game().over());
    return match;
}

const snakes::Rules tactics{.board = snakes::quick_board(), .bump = true, .choose = true};
constexpr elimination::Rules box{.holes = 9, .one_die = elimination::OneDie::high, .most_pegs = 3};

TEST_CASE("The lab's answers are the known ones") {
    CHECK(experiment_on("totals", snakes::any({}))->expected.in({7, 7}) == near(1.0 / 6));
    CHECK(experiment_on("length", snakes::any({}))->mean == near(22.387133386));
    CHECK(experiment_on("first", snakes::any({}), 4)->expected.in({4, 4}) == near(0.239279704));
    CHECK(experiment_on("pegging", elimination::any({}))->expected.in({3, 3}) == near(16.645721362));
    CHECK(experiment_on("score", elimination::any({}))->expected.in({0, 0}) == near(0.040438030));
    CHECK(experiment_on("length", snakes::any(tactics))->method == Method::simulated);
    CHECK(experiment_on("first", snakes::any(tactics))->method == Method::exact);
}

TEST_CASE("Trials settle on the answer") {
    constexpr int count = 20'000;
    // The last is the most that one trial's figure is expected to stray.
    const auto [id, rules, spread] = GENERATE(table<std::string, AnyRules, double>(
        {{"totals", snakes::any({.dice = {3, 4}}), 0.5},
         {"length", snakes::any({}), 0.5},
         {"first", snakes::any(tactics), 0.5},
         {"squares", snakes::any({.board = snakes::quick_board(), .choose = true}), 1},
         {"pegging", elimination::any(box), 10},
         {"score", elimination::any(box), 0.5}}));
    const SharedExperiment experiment = experiment_on(id, rules);
    const ByNumber tally = tried(experiment, count).tallies.front();
    for (const auto& [number, expected] : experiment->expected.shares()) {
        CAPTURE(id, number);
        CHECK(sum_in(tally, {number, number}) / count == near(expected, 4 * spread / std::sqrt(count)));
    }
}

TEST_CASE("A trial depends on the seed and its number, and not on how the trials were asked for") {
    const SharedExperiment experiment = experiment_on("length", snakes::any({}));
    Trials singly;
    while (singly.count < 30) {
        singly.add(run_trials({experiment}, 1, singly.count, 1).finish());
    }
    CHECK(singly.tallies == tried(experiment, 30).tallies);
    CHECK(singly.tallies != tried(experiment, 30, 2).tallies);
}

TEST_CASE("The race that is shown is the one that is counted") {
    const snakes::Rules rules = GENERATE(snakes::Rules{.places = true}, tactics,
                                         snakes::Rules{.dice = {1, 6},
                                                       .start = 0,
                                                       .again = snakes::Again::six,
                                                       .enter = snakes::Enter::six,
                                                       .third_roll = snakes::ThirdRoll::restart});
    const SharedExperiment length = experiment_on("length", snakes::any(rules));
    const SharedExperiment first = experiment_on("first", snakes::any(rules));
    for (int n = 0; n < 40; ++n) {
        const Trials trial = run_trials({length, first}, 3, n, 1).finish();
        const Match match = shown_trial(length, trial);
        CHECK(trial.tallies[0] == ByNumber{{match.game().round(), 1}});
        CHECK(trial.tallies[1] == ByNumber{{match.game().winners().at(0) + 1, 1}});
    }
}

TEST_CASE("The three levels peg by the rules, on the same dice, and score what is counted") {
    elimination::Rules rules = box;
    rules.knockout = 45;
    const SharedExperiment experiment = experiment_on("pegging", elimination::any(rules));
    for (int n = 0; n < 60; ++n) {
        const Trials trial = run_trials({experiment}, 3, n, 1).finish();
        const Match match = shown_trial(experiment, trial);
        for (int seat = 0; seat < 3; ++seat) {
            CHECK(trial.tallies[0].at(seat + 1) ==
                  static_cast<double>(match.game().as<elimination::Game>().total(seat)));
        }
        CHECK(std::ranges::count(trial.moves, trial.moves.front()) >= 3);
    }
}

TEST_CASE("A tail that is not listed is continued, and too long a one is not") {
    const Distribution halves({{1, 0.5}}, 0.5);
    CHECK(halves.in({3, 4}) == near(0.125 + 0.0625));
    CHECK(halves.listed(100).value().size() == 20);
    CHECK_FALSE(halves.listed(19));
}

} // namespace
} // namespace pegs::test
