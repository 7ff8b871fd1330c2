#include "games/snakes/odds/generator_recipes.hpp"

#include "rules/snakes/obstacle.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace pegs::snakes::odds {
namespace {

/// A departure from the usual board, in percent. Snakes help to make a game long, and ladders to make it
/// short.
struct Strain {
    int helpers = 100;
    int hinderers = 100;
    int span = 100;
    int roam = 0; ///< Of the board.
};

constexpr int any_span = 100 * Board::most_squares;

/// The counts change first, then the jumps grow, and only then may they gather.
constexpr std::array<Strain, 10> strains{{{125, 85},
                                          {150, 75},
                                          {175, 60, 125},
                                          {200, 50, 150},
                                          {250, 35, 200},
                                          {300, 25, any_span},
                                          {300, 25, any_span, 5},
                                          {300, 25, any_span, 12},
                                          {350, 10, any_span, 25},
                                          {400, 1, any_span, 100}}};

/// Rounded up, so that only 0% leaves none.
int percent_of(int whole, int percent) {
    return (whole * percent + 99) / 100;
}

Recipe recipe_for(const BoardWish& wish, Strain strain, bool longer, int fewest_snakes) {
    const Board& board = wish.rules.board;
    const int usual = usual_jumps(board.squares());
    // A few squares stay plain, or the last jumps would find no place.
    const int room = percent_of(board.squares() - 2, 42);
    const int ladders = percent_of(usual, longer ? strain.hinderers : strain.helpers);
    const int snakes = percent_of(usual, longer ? strain.helpers : strain.hinderers);
    const auto chosen = [room](int count, int others) { return std::clamp(room - others, 0, count); };

    Recipe recipe{.span = std::min(percent_of(usual_span(board), strain.span), board.rows()),
                  .roam = percent_of(board.squares(), strain.roam)};
    const int ladders_first = wish.ladders.value_or(longer ? ladders : 0);
    recipe.snakes = wish.snakes.value_or(std::max(chosen(snakes, ladders_first), fewest_snakes));
    recipe.ladders = wish.ladders.value_or(chosen(ladders, recipe.snakes));
    return recipe;
}

/// For the very longest and shortest games, whose counts cannot be foretold: a snake may even shorten one.
Recipe last_resort(const BoardWish& wish, int fewest_snakes) {
    const Board& board = wish.rules.board;
    const int most = std::min(7 * usual_jumps(board.squares()), board.squares() / 2);
    return {.ladders = wish.ladders.value_or(most),
            .snakes = wish.snakes.value_or(std::max(most, fewest_snakes)),
            .span = board.rows(),
            .roam = board.squares(),
            .spare_ladders = !wish.ladders,
            .spare_snakes = !wish.snakes};
}

} // namespace

Recipes recipes_for(const BoardWish& wish) {
    const int fewest_snakes = count_of(dead_ends(wish.rules));
    const auto strained = [&](bool longer) {
        std::vector<Recipe> found{recipe_for(wish, {}, true, fewest_snakes)};
        for (const Strain strain : strains) {
            found.push_back(recipe_for(wish, strain, longer, fewest_snakes));
        }
        found.push_back(last_resort(wish, fewest_snakes));
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    };
    const std::vector<Recipe> shorter = strained(false);
    const std::vector<Recipe> longer = strained(true);
    Recipes recipes{{shorter.rbegin(), shorter.rend()}, count_of(shorter) - 1};
    recipes.all.insert(recipes.all.end(), longer.begin() + 1, longer.end());
    return recipes;
}

int usual_jumps(int squares) {
    return std::clamp(squares / 12, 1, static_cast<int>(std::sqrt(squares)));
}

int usual_span(const Board& board) {
    return std::clamp((board.rows() + 1) / 2, 1, 8);
}

std::vector<int> dead_ends(Rules rules) {
    rules.board = rules.board.with_jumps({});
    return reach(rules).traps;
}

} // namespace pegs::snakes::odds
