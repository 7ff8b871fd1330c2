#include "engine/review.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace pegs {
namespace {

double worth_of(const elimination::odds::Outlook& outlook, Aim aim) {
    return aim == Aim::win ? outlook.win.value() : -outlook.expected_score;
}

double lone_progress(const elimination::Game& game, const elimination::odds::EliminationOdds& odds) {
    return odds.expected_total(game, 0);
}

double lone_progress(const snakes::Game& game, const snakes::odds::SnakesOdds& /*odds*/) {
    return game.squares().front();
}

std::optional<Choice> judge_dice(const elimination::Pegboard& board,
                                 const elimination::odds::EliminationOdds& odds, const Roll& roll) {
    if (dice_for(board.rules(), board.open()).size() < 2) {
        return std::nullopt;
    }
    const std::vector<elimination::odds::RatedDice> ranked = odds.rank_dice(board);
    const elimination::odds::RatedDice& taken = *std::ranges::find_if(
        ranked, [&](const elimination::odds::RatedDice& rated) { return rated.dice.count == roll.count(); });
    return Choice{.roll = roll,
                  .open = board.open(),
                  .chosen = taken.dice,
                  .best = ranked.front().dice,
                  .was_best = taken.best,
                  .cost = worth_of(ranked.front().outlook, odds.aim()) - worth_of(taken.outlook, odds.aim())};
}

/// A roll's pegs are one decision, in whatever order they went in.
std::optional<Choice> judge_pegs(const elimination::Pegboard& board,
                                 const elimination::odds::EliminationOdds& odds,
                                 std::span<const Move> moves) {
    elimination::Pegboard after = board;
    for (; after.status() == elimination::Status::peg; moves = moves.subspan(1)) {
        after.apply(moves.front());
    }
    const std::vector<elimination::odds::RatedWay> ranked = odds.rank(board);
    const auto taken = std::ranges::find(ranked, after.pegging(), &elimination::odds::RatedWay::pegs);
    const bool dead_end = taken == ranked.end();
    if (!dead_end && ranked.size() == 1) {
        return std::nullopt;
    }
    return Choice{.roll = board.roll(),
                  .open = board.open(),
                  .chosen = after.pegging(),
                  .best = ranked.front().pegs,
                  .was_best = !dead_end && taken->best,
                  .dead_end = dead_end,
                  .cost = worth_of(ranked.front().outlook, odds.aim()) -
                          worth_of(odds.outlook(after), odds.aim())};
}

/// The decision that begins with move number `next`, if one does.
std::optional<Choice> judge(const elimination::Game& game, const elimination::odds::EliminationOdds& odds,
                            std::span<const Move> moves, std::size_t next) {
    if (const auto* roll = std::get_if<Roll>(&moves[next])) {
        return judge_dice(game.next_board(), odds, *roll);
    }
    return game.board().pegging().empty() ? judge_pegs(game.board(), odds, moves.subspan(next))
                                          : std::nullopt;
}

std::optional<Choice> judge(const snakes::Game& game, const snakes::odds::SnakesOdds& odds,
                            std::span<const Move> moves, std::size_t next) {
    const auto* pick = std::get_if<Pick>(&moves[next]);
    if (pick == nullptr) {
        return std::nullopt;
    }
    const std::vector<snakes::odds::RatedWalk> ranked = odds.rank(game);
    const snakes::odds::RatedWalk& taken = *std::ranges::find_if(
        ranked, [&](const snakes::odds::RatedWalk& rated) { return rated.walk.steps == pick->number; });
    return Choice{.roll = std::get<Roll>(moves[next - 1]),
                  .chosen = taken.walk,
                  .best = ranked.front().walk,
                  .was_best = taken.best,
                  .cost = std::abs(ranked.front().value - taken.value)};
}

void enter_choice(Account& account, Choice choice, std::size_t moves_before, int round) {
    choice.moves_before = moves_before;
    choice.round = round;
    choice.cost = choice.was_best ? 0 : std::max(0.0, choice.cost);
    account.cost += choice.cost;
    account.choices.push_back(choice);
}

/// How many moves lie between two moments.
std::size_t moment_spacing(std::size_t moves, Method method) {
    const bool slow = method != Method::exact || moves > 10 * Review::most_moments;
    const std::size_t gaps = (slow ? Review::most_slow_moments : Review::most_moments) - 1;
    return std::max<std::size_t>(1, (moves + gaps - 1) / gaps);
}

template <DiceGame Game>
void note_moment(Review& found, const Game& game, const Odds<Game>& odds, std::size_t moves,
                 const Watch& watch) {
    Moment moment{moves, watch.quiet().follow(odds.win_chances(game)), lone_progress(game, odds)};
    found.method = std::max(found.method, moment.chances.method);
    for (int seat = 0; seat < game.players(); ++seat) {
        double& lowest = found.accounts[seat].lowest_chance;
        lowest = std::min(lowest, moment.chances.by_seat[seat]);
    }
    found.moments.push_back(std::move(moment));
}

} // namespace

int Account::best_choices() const {
    return static_cast<int>(std::ranges::count(choices, true, &Choice::was_best));
}

bool Review::has_choices() const {
    return std::ranges::any_of(accounts, [](const Account& account) { return !account.choices.empty(); });
}

template <DiceGame Game>
Review review(const Match<Game>& match, const Odds<Game>& odds, const Watch& watch) {
    if (!match.game().over()) {
        throw std::invalid_argument("only a finished game can be reviewed");
    }
    const std::vector<Move>& moves = match.moves();
    Game game(match.setup().rules, match.game().players());
    Review found{.aim = odds.aim(), .accounts = std::vector<Account>(game.players())};
    const auto worth_now = [&](int seat) {
        return found.aim == Aim::win ? found.moments.back().chances.by_seat[seat]
                                     : -odds.expected_total(game, seat);
    };

    note_moment(found, game, odds, 0, watch);
    for (int seat = 0; seat < game.players(); ++seat) {
        found.accounts[seat].start = worth_now(seat);
    }
    const std::size_t spacing = moment_spacing(moves.size(), found.method);
    for (std::size_t next = 0; next < moves.size(); ++next) {
        watch.report(static_cast<double>(next) / static_cast<double>(moves.size()));
        if (const std::optional<Choice> choice = judge(game, odds, moves, next)) {
            enter_choice(found.accounts[game.to_move()], *choice, next, game.round());
        }
        game.apply(moves[next]);
        if ((next + 1) % spacing == 0 || game.over()) {
            note_moment(found, game, odds, next + 1, watch);
        }
    }
    for (int seat = 0; seat < game.players(); ++seat) {
        Account& account = found.accounts[seat];
        account.result = worth_now(seat);
        // Every change that was not the player's choice.
        account.luck = account.result - account.start + account.cost;
    }
    return found;
}

template Review review(const Match<snakes::Game>&, const snakes::odds::SnakesOdds&, const Watch&);
template Review review(const Match<elimination::Game>&, const elimination::odds::EliminationOdds&,
                       const Watch&);

} // namespace pegs
