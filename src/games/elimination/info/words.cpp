#include "base/text.hpp"
#include "games/elimination/info/info.hpp"

namespace pegs::elimination {

std::string why_ignored(Refusal refusal, int hole, const Pegboard& board, bool counting) {
    if (board.status() == Status::roll && refusal != Refusal::taken) {
        return tr("Roll the dice first.");
    }
    switch (refusal) {
    case Refusal::taken:
        return tr("Hole {0} already has a peg.", hole);
    case Refusal::too_big:
        return counting ? tr("{0} is too big. Count the dots again.", hole)
                        : tr("{0} is too big: only {1} to go.", hole, board.remaining());
    default:
        return tr("Pick one of the open holes.");
    }
}

std::string why_guarded(int hole) {
    return tr("Good try! {0} would leave you stuck. Pick another hole.", hole);
}

std::string pegs_added(Holes pegs) {
    return join(pegs.list(), "+");
}

std::string task(const Pegboard& board, const Listener& listener, bool counting) {
    const int total = board.roll().total();
    if (listener.watches) {
        return board.remaining() == 0 ? tr("The pegs make {0}", total) : tr("The dice show {0}", total);
    }
    if (board.remaining() == 0) {
        return listener.plays() ? tr("You made {0}!", total) : tr("{0} made {1}", listener.robot, total);
    }
    if (!listener.plays()) {
        return tr("{0} needs {1}", listener.robot, total);
    }
    return counting ? tr("Match the dice with your pegs") : tr("Make {0} with your pegs", total);
}

std::string score_meaning(const Pegboard& board) {
    const bool mid_roll = board.remaining() > 0;
    switch (board.rules().scoring) {
    case Scoring::count:
        return mid_roll ? tr("Number of open holes before this roll") : tr("Number of open holes");
    case Scoring::digits:
        return tr("Open holes as one number");
    default:
        return mid_roll ? tr("Sum of the open holes before this roll") : tr("Sum of the open holes");
    }
}

std::string why_lost(const Pegboard& board, const Listener& listener) {
    const std::vector<int> open = board.open().list();
    const long holes = std::ssize(open);
    if (board.short_of_pegs()) {
        return tr_n("Making {1} would take more than the {0} peg left for this roll.",
                    "Making {1} would take more than the {0} pegs left for this roll.", board.pegs_left(),
                    board.remaining());
    }
    if (listener.watches) {
        return tr_n("The last open hole, {1}, cannot make {2}.", "The open holes {1} cannot make {2}.", holes,
                    words::listing(open), board.remaining());
    }
    if (!listener.plays()) {
        return tr_n("{3} needs {2}, and the last open hole, {1}, cannot make it.",
                    "{3} needs {2}, and the open holes {1} cannot make it.", holes, words::listing(open),
                    board.remaining(), listener.robot);
    }
    if (board.pegging().empty()) {
        return tr_n("You rolled {2}, and the last open hole, {1}, cannot make it.",
                    "You rolled {2}, and the open holes {1} cannot make it.", holes, words::listing(open),
                    board.remaining());
    }
    return tr_n("You still need {2} of your {3}, and the last open hole, {1}, cannot make it.",
                "You still need {2} of your {3}, and the open holes {1} cannot make it.", holes,
                words::listing(open), board.remaining(), board.roll().total());
}

} // namespace pegs::elimination
