#include "engine/session.hpp"

#include "engine/series.hpp"

namespace pegs {
namespace {

/// A worker keeps to its order, so the solving is done by now, unless the session has dropped it.
Job<Chances> chances_after(std::weak_ptr<Task<SharedSolver>> solving, AnyGame game, Brains brains) {
    const std::shared_ptr<Task<SharedSolver>> solved = solving.lock();
    if (!solved) {
        co_return Chances{};
    }
    const SharedSolver solver = *solved->result();
    Job<Chances> job = solver->win_chances(game, brains);
    co_return co_await job;
}

} // namespace

std::optional<Move> computer_move(const Match& match, Brain brain, const Solver* solver) {
    const AnyGame& game = match.game();
    if (const std::vector<Dice> offer = game.dice_on_offer(); offer.size() == 1) {
        return match.next_roll(offer.front());
    }
    if (brain == Brain::perfect && solver == nullptr) {
        return std::nullopt;
    }
    // Whims come from the moves already made, so a resumed game goes on as it would have.
    const Random whim = Random::stream(match.moves().size(), match.total_rolled());
    const Decision decision =
        brain == Brain::perfect ? solver->best(game) : match.info().decide(game, brain, whim);
    const auto* dice = std::get_if<Dice>(&decision);
    return dice != nullptr ? Move(match.next_roll(*dice)) : Move(std::get<Pick>(decision));
}

void Session::play(const Move& move) {
    match_.play(move);
    count_is_owed_ = match_.info().needs_counting(match_);
    save();
}

void Session::count_out() {
    count_is_owed_ = false;
    if (!match_.game().over()) {
        save();
    }
}

AnyGame Session::counted_game() const {
    return count_is_owed_ ? match_.cut_to(match_.moves().size() - 1).game() : match_.game();
}

void Session::take_back(std::size_t kept) {
    Match earlier = match_.cut_to(kept);
    if (match_.game().over()) {
        earlier.reopened = saved_at_;
    }
    take(std::move(earlier));
    save(true);
}

void Session::play_on() {
    take(played_on(match_, saved_at_));
    save();
}

std::optional<Move> Session::computers_move() {
    // Waiting for the save means that a kill never costs more than one move.
    if (!computer_is_due() || autosave_.busy()) {
        return std::nullopt;
    }
    return computer_move(match_, match_.seat_to_move().brain, solver().get());
}

std::optional<Move> Session::computers_hasty_move() {
    if (!computer_is_due() || autosave_.busy() || solver()) {
        return std::nullopt;
    }
    const Solver* rough = rough_solver_.result() != nullptr ? rough_solver_.result()->get() : nullptr;
    return computer_move(match_, rough != nullptr ? Brain::perfect : Brain::clever, rough);
}

SharedSolver Session::solver() {
    if (!solving_) {
        rough_solver_ =
            worker_.start(match_.info().solve_roughly(match_.setup().rules, match_.setup().players()));
        solving_ = std::make_shared<Task<SharedSolver>>(
            worker_.start(match_.info().solve(match_.setup().rules, match_.setup().players())));
    }
    return solving_->result() != nullptr ? *solving_->result() : nullptr;
}

Task<Chances> Session::ask_chances() {
    solver();
    return worker_.start(chances_after(solving_, counted_game(), mapped(match_.setup().seats, &Seat::brain)));
}

void Session::replace(Match match, bool counting) {
    const bool outdates_save = match_.under_way() || match.under_way();
    unused_cup_.reset();
    same_dice.reset();
    take(std::move(match), counting);
    if (outdates_save) {
        save();
    }
}

void Session::restore(const Saved& saved) {
    unused_cup_ = match_.cup();
    same_dice.reset();
    take(saved.record.match, saved.record.counting);
}

void Session::restore_set_aside() {
    if (const std::optional<Saved> saved = std::exchange(set_aside_, std::nullopt)) {
        restore(*saved);
    }
}

void Session::take(Match match, bool counting) {
    if (match.setup().rules != match_.setup().rules || match.setup().players() != match_.setup().players()) {
        solving_ = {};
    }
    match_ = std::move(match);
    count_is_owed_ = counting && match_.info().needs_counting(match_);
}

void Session::save(bool takes_back) {
    set_aside_.reset();
    saved_at_ = calendar_time();
    autosave_.save({{match_, saved_at_, count_is_owed_ && match_.under_way()}, takes_back});
}

} // namespace pegs
