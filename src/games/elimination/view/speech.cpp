#include "games/elimination/view/scene.hpp"

#include "base/text.hpp"
#include "games/elimination/info/info.hpp"

// What the table tells a player who cannot see it.
namespace pegs::elimination {

/// What is left to do on the board. A player who counts is told no total.
std::string EliminationScene::board_in_words() const {
    if (board().status() == Status::won) {
        return tr("Every hole is pegged.");
    }
    if (board().status() == Status::lost) {
        return why_lost(board(), {.watches = true});
    }
    const std::string open = tr("Open holes: {0}.", words::listing(board().open().list()));
    return board().remaining() == 0 || view().counting ? open
                                                       : tr("{0} to go", board().remaining()) + ". " + open;
}

void EliminationScene::announce_move() {
    const Event& event = *match().last_event<Event>();
    const std::string name = name_of(event.player);
    const auto* pick = std::get_if<Pick>(&event.move);
    announce((pick != nullptr ? tr("{0} pegs hole {1}.", name, pick->number)
                              : tr("{0} rolled {1}.", name, words::addition(board().roll().faces()))) +
             ' ' + board_in_words());
    if (board().finished()) {
        const std::string score = tr("{0} scores {1}.", name, board().score());
        announce(game().over() ? score : score + ' ' + state_in_words());
    }
}

std::string EliminationScene::position() const {
    std::vector<std::string> parts{state_in_words()};
    if (board().status() == Status::peg) {
        parts.push_back(
            tr("{0} rolled {1}.", name_of(game().to_move()), words::addition(board().roll().faces())));
    }
    parts.push_back(board_in_words());
    for (int player = 0; player < game().players() && !game().solitaire(); ++player) {
        parts.push_back(tr("{0} has a total of {1}.", name_of(player), game().total(player)));
    }
    return join(parts, " ");
}

} // namespace pegs::elimination
