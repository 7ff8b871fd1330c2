#include "words/elimination.hpp"

namespace pegs::words {

std::string why_ignored(Refusal refusal, int hole, const elimination::Pegboard& board) {
    if (board.status() == elimination::Status::roll && refusal != Refusal::pegged) {
        return tr("Roll the dice first.");
    }
    switch (refusal) {
    case Refusal::pegged:
        return tr("Hole {0} already has a peg.", hole);
    case Refusal::too_big:
        return tr("{0} is too big: only {1} to go.", hole, board.remaining());
    default:
        return tr("Pick one of the open holes.");
    }
}

std::string why_lost(const elimination::Pegboard& board) {
    const std::vector<int> open = board.open().list();
    const long holes = std::ssize(open);
    if (board.pegging().empty()) {
        return tr_n("You rolled {2}, and the last open hole, {1}, cannot make it.",
                    "You rolled {2}, and the open holes {1} cannot make it.", holes, listing(open),
                    board.remaining());
    }
    return tr_n("You still need {2} of your {3}, and the last open hole, {1}, cannot make it.",
                "You still need {2} of your {3}, and the open holes {1} cannot make it.", holes,
                listing(open), board.remaining(), board.roll().total());
}

std::string standing(const Match<elimination::Game>& match) {
    return tr_n("{0} hole open", "{0} holes open", match.game().board().open().size());
}

} // namespace pegs::words
