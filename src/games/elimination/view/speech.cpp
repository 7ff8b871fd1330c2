#include "games/elimination/view/scene.hpp"

#include "base/text.hpp"
#include "games/elimination/info/info.hpp"

// What the table tells a player who cannot see it.
namespace pegs::elimination {

/// What is left to do on the board. A player who counts is told no total.
std::string EliminationScene::board_in_words() const {
    if (board().status() == Status::won) {
        return all_done(game().rules());
    }
    if (board().status() == Status::lost) {
        return why_lost(board(), {.watches = true});
    }
    const std::string open = still_open(board());
    return board().remaining() == 0 || view().counting ? open
                                                       : tr("{0} to go", board().remaining()) + ". " + open;
}

void EliminationScene::announce_move() {
    const Event& event = *match().last_event<Event>();
    const std::string name = name_of(event.player);
    const auto* pick = std::get_if<Pick>(&event.move);
    const char* picks =
        is_box(game().rules()) ? tr_later("{0} shuts tile {1}.") : tr_later("{0} pegs hole {1}.");
    announce((pick != nullptr ? tr(picks, name, pick->number)
                              : tr("{0} rolled {1}.", name, words::addition(board().roll().faces()))) +
             ' ' + board_in_words());
    if (board().finished()) {
        std::string score = tr("{0} scores {1}.", name, board().score());
        for (const int player : event.knocked_out) {
            score += ' ' + standing_in_words(game(), player, name_of(player));
        }
        announce(game().over() ? score : score + ' ' + state_in_words());
    }
    if (const std::optional<Score> best = par()) {
        announce(tr("Par is {0}: best play with the same dice.", *best));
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
        parts.push_back(standing_in_words(game(), player, name_of(player)));
    }
    return join(parts, " ");
}

} // namespace pegs::elimination
