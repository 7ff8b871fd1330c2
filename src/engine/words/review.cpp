#include "engine/words/words.hpp"

#include <cmath>

namespace pegs::words {
namespace {

/// The worth that `measure` writes.
double worth_as_shown(double worth, Aim aim) {
    const double scale = aim == Aim::win ? 100 : 1;
    return std::copysign(rounded_amount(std::abs(worth) * scale) / scale, worth);
}

} // namespace

std::string game_story(const Review& review, const Match& match) {
    const std::vector<Seat>& seats = match.setup().seats;
    const std::vector<int> winners = match.game().winners();
    if (seats.size() == 1) {
        const Account& account = review.accounts.front();
        return match.info().lone_story(review.aim, account.start, account.result, !winners.empty());
    }
    if (winners.size() > 1) {
        return tr("Nothing could part them: {0} players share the win.", winners.size());
    }
    const std::string name = player_name(seats, winners.front());
    const double lowest = nth(review.accounts, winners.front()).lowest_chance;
    const bool comeback = lowest * static_cast<double>(seats.size()) < 0.5;
    const std::string chance = percent(lowest, review.method);
    if (review.with_ties()) {
        return comeback
                   ? tr("What a comeback! {0} won, from a chance of just {1} to win or tie.", name, chance)
                   : tr("{0} won. At its lowest, the chance to win or tie was {1}.", name, chance);
    }
    return comeback ? tr("What a comeback! {0} won from a chance of just {1}.", name, chance)
                    : tr("{0} won, and had a chance of {1} at the chart's lowest point.", name, chance);
}

std::string praise(const Account& account) {
    const int best = account.best_choices();
    const int made = count_of(account.choices);
    if (made == 0) {
        return tr("The dice left nothing to choose.");
    }
    if (best == made) {
        return tr_n("Perfect! {0} choice, and it was the best.", "Perfect! All {0} choices were the best.",
                    made);
    }
    if (best == 0) {
        return tr_n("{0} tricky choice to learn from.", "{0} tricky choices to learn from.", made);
    }
    return 2 * best >= made ? tr("Well played! Best choices: {0} of {1}.", best, made)
                            : tr("A good start! Best choices: {0} of {1}.", best, made);
}

std::string luck_verdict(const Account& account, Aim aim) {
    const double noticeable = 0.05 * (aim == Aim::win ? account.start : -account.start);
    if (account.cost > std::abs(account.luck)) {
        return tr("Choices mattered more than luck this time, and choices get better with practice.");
    }
    if (std::abs(account.luck) < noticeable) {
        return tr("Luck took no side: the dice were about as kind as usual.");
    }
    return account.luck > 0 ? tr("Luck lent a hand as well. Enjoy it!")
                            : tr("Luck was unkind this time, and that is nobody's fault.");
}

std::string measure_name(const Review& review) {
    if (review.aim == Aim::win) {
        return chance_heading(review.method);
    }
    return review.aim == Aim::fewest_turns ? tr("Turns to get home (fewer is better)")
                                           : tr("Score (lower is better)");
}

std::string measure(double worth, Aim aim) {
    const bool chance = aim == Aim::win;
    const double size = std::abs(worth) * (chance ? 100 : 1);
    const double shown = rounded_amount(size);
    if (shown == 0 && std::abs(worth) > least_worth) {
        return chance ? tr("<0.1%") : tr("<0.1");
    }
    const bool whole = shown <= 1000 && shown == std::round(shown);
    const std::string figure = whole ? std::to_string(std::lround(shown)) : amount(size);
    return chance ? tr("{0}%", figure) : figure;
}

std::string measure_change(double gain, Aim aim) {
    std::string size = measure(gain, aim);
    if (std::abs(gain) <= least_worth || size.starts_with('<')) {
        return size;
    }
    return ((gain > 0) == (aim == Aim::win) ? "+" : "−") + size;
}

std::string measure_luck(const Account& account, Aim aim) {
    return measure_change(worth_as_shown(account.result, aim) - worth_as_shown(account.start, aim) +
                              worth_as_shown(account.cost, aim),
                          aim);
}

} // namespace pegs::words
