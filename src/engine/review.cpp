#include "engine/review.hpp"

#include <algorithm>

namespace pegs {
namespace {

void enter_choice(Account& account, Choice choice, std::size_t moves_before, int round) {
    choice.moves_before = moves_before;
    choice.round = round;
    choice.cost = choice.was_best ? 0 : std::max(0.0, choice.cost);
    account.cost += choice.cost;
    account.choices.push_back(std::move(choice));
}

/// How many moves lie between two moments.
std::size_t moment_spacing(std::size_t moves, Method method) {
    const bool slow = method != Method::exact || moves > 10 * Review::most_moments;
    const std::size_t gaps = (slow ? Review::most_slow_moments : Review::most_moments) - 1;
    return std::max<std::size_t>(1, (moves + gaps - 1) / gaps);
}

/// The moves up to the win. Those of anyone who plays on change nobody's chances.
std::size_t deciding_moves(const Match& match) {
    AnyGame game = match.setup().start();
    std::size_t made = 0;
    while (!game.over() && game.winners().empty()) {
        game.apply(match.moves()[made++]);
    }
    return made;
}

Job<> note_moment(Review& found, const AnyGame& game, const Solver& solver, std::size_t moves) {
    Job<Chances> job = solver.win_chances(game, {});
    Chances chances = co_await job;
    found.method = std::max(found.method, chances.method);
    for (std::size_t seat = 0; seat < found.accounts.size(); ++seat) {
        double& lowest = found.accounts[seat].lowest_chance;
        lowest = std::min(lowest, chances.by_seat[seat]);
    }
    found.moments.push_back({moves, std::move(chances), solver.progress(game)});
}

} // namespace

int Account::best_choices() const {
    return static_cast<int>(std::ranges::count(choices, true, &Choice::was_best));
}

bool Review::has_choices() const {
    return std::ranges::any_of(accounts, [](const Account& account) { return !account.choices.empty(); });
}

Job<Review> review(Match match, SharedSolver solver) {
    if (!match.game().over()) {
        throw std::invalid_argument("only a finished game can be reviewed");
    }
    const Setup& setup = match.setup();
    if (!solver) {
        Job<SharedSolver> solving = match.info().solve(setup.rules, setup.players());
        solver = co_await solving;
    }
    const std::vector<Move>& moves = match.moves();
    AnyGame game = setup.start();
    Review found{.aim = solver->aim(), .accounts = std::vector<Account>(setup.seats.size())};
    const auto worth_now = [&](int seat) {
        return found.aim == Aim::win ? nth(found.moments.back().chances.by_seat, seat)
                                     : -solver->expected_total(game, seat);
    };

    co_await note_moment(found, game, *solver, 0);
    for (int seat = 0; seat < game.players(); ++seat) {
        nth(found.accounts, seat).start =
            found.aim == Aim::win ? worth_now(seat) : -solver->expected_at_first(game, match.game(), seat);
    }
    const std::size_t deciding = deciding_moves(match);
    const std::size_t spacing = moment_spacing(deciding, found.method);
    for (std::size_t next = 0; next < moves.size(); ++next) {
        co_yield static_cast<double>(next) / static_cast<double>(moves.size());
        if (const std::optional<Choice> choice = solver->judge(game, moves, next)) {
            enter_choice(nth(found.accounts, game.to_move()), *choice, next, game.round());
        }
        game.apply(moves[next]);
        if (next + 1 == deciding || (next < deciding && (next + 1) % spacing == 0)) {
            co_await note_moment(found, game, *solver, next + 1);
        }
    }
    for (int seat = 0; seat < game.players(); ++seat) {
        Account& account = nth(found.accounts, seat);
        account.result = worth_now(seat);
        // Every change that was not the player's choice.
        account.luck = account.result - account.start + account.cost;
    }
    co_return found;
}

} // namespace pegs
