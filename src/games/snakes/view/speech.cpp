#include "games/snakes/view/scene.hpp"

#include "base/text.hpp"
#include "games/snakes/art/jump_words.hpp"
#include "games/snakes/info/info.hpp"
#include "table/artwork.hpp"

// What the table tells a player who cannot see it.
namespace pegs::snakes {

std::string SnakesScene::move_in_words() const {
    const Event& event = *last_event();
    const std::string name = name_of(event.player);
    if (move_waits()) {
        return snakes::story({.player = event.player, .roll = event.roll}, name) + ' ' +
               tr("Where will you land?");
    }
    std::vector<std::string> parts =
        sequels(event, game().rules(), words::player_names(match().setup().seats));
    parts.insert(parts.begin(), snakes::story(event, name));
    if (!event.walk && person_plays()) {
        parts.push_back(counts_alone(event.player)
                            ? tr("Count one die, or the total.")
                            : tr("Choose one: {0}.", join(mapped(game().choices(), walk_in_full), "; ")));
    }
    return join(parts, " ");
}

std::string SnakesScene::hint_in_words() const {
    const std::optional<Walk> best = hint();
    return best ? tr("Best move: {0}", walk_length(*best)) : tr("Working it out…");
}

std::string SnakesScene::position() const {
    const Game& seen = move_waits() ? before_ : game();
    std::vector<std::string> parts{state_in_words()};
    for (int player = 0; player < seen.players(); ++player) {
        const int square = nth(seen.squares(), player);
        parts.push_back(square == 0 ? tr("{0} is at the start.", name_of(player))
                                    : tr("{0} is on square {1}.", name_of(player), square));
    }
    if (seen.over()) {
        return join(parts, " ");
    }
    if (move_waits() || !seen.choices().empty()) {
        parts.push_back(move_in_words());
    }
    const Rules& rules = seen.rules();
    const int from = nth(seen.squares(), seen.to_move());
    for (const Jump jump : rules.board.jumps()) {
        if (jump.from > from && jump.from <= from + rules.dice.count * rules.dice.sides) {
            parts.push_back(jump_words(set_in(stage().comfort())).tell(jump));
        }
    }
    parts.push_back(tr("The goal is square {0}.", rules.board.squares()));
    return join(parts, " ");
}

} // namespace pegs::snakes
