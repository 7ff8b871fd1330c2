#include "base/text.hpp"
#include "games/elimination/info/info.hpp"

namespace pegs::elimination {

std::string why_ignored(Refusal refusal, int hole, const Pegboard& board, bool counting) {
    if (board.status() == Status::roll && refusal != Refusal::taken) {
        return tr("Roll the dice first.");
    }
    switch (refusal) {
    case Refusal::taken:
        return is_box(board.rules()) ? tr("Tile {0} is already down.", hole)
                                     : tr("Hole {0} already has a peg.", hole);
    case Refusal::too_big:
        return counting ? tr("{0} is too big. Count the dots again.", hole)
                        : tr("{0} is too big: only {1} to go.", hole, board.remaining());
    default:
        return is_box(board.rules()) ? tr("Pick one of the open tiles.") : tr("Pick one of the open holes.");
    }
}

std::string why_guarded(int hole) {
    return tr("Good try! {0} would leave you stuck. Pick another.", hole);
}

std::string pegs_added(Holes pegs) {
    return join(pegs.list(), "+");
}

std::string task(const Pegboard& board, const Listener& listener, bool counting) {
    const int total = board.roll().total();
    const bool box = is_box(board.rules());
    if (listener.watches && board.remaining() == 0) {
        return box ? tr("The tiles make {0}", total) : tr("The pegs make {0}", total);
    }
    if (listener.watches) {
        return tr("The dice show {0}", total);
    }
    if (board.remaining() == 0) {
        return listener.plays() ? tr("You made {0}!", total) : tr("{0} made {1}", listener.robot, total);
    }
    if (!listener.plays()) {
        return tr("{0} needs {1}", listener.robot, total);
    }
    if (box) {
        return counting ? tr("Shut tiles to match the dice") : tr("Shut tiles that make {0}", total);
    }
    return counting ? tr("Match the dice with your pegs") : tr("Make {0} with your pegs", total);
}

std::string all_done(const Rules& rules) {
    return is_box(rules) ? tr("The box is shut!") : tr("Every hole is pegged!");
}

std::string still_open(const Pegboard& board) {
    const std::string open = words::listing(board.open().list());
    return is_box(board.rules()) ? tr("Open tiles: {0}.", open) : tr("Open holes: {0}.", open);
}

std::string standing_in_words(const Game& game, int player, const std::string& name) {
    return game.is_out(player) ? tr("{0} is out, with a total of {1}.", name, game.total(player))
                               : tr("{0} has a total of {1}.", name, game.total(player));
}

std::string score_meaning(const Pegboard& board) {
    const bool mid_roll = board.remaining() > 0;
    if (is_box(board.rules())) {
        return mid_roll ? tr("Open tiles before this roll") : tr("Open tiles");
    }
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
    const int holes = count_of(open);
    if (board.short_of_pegs()) {
        return tr_n("Making {1} would take more than the {0} peg left for this roll.",
                    "Making {1} would take more than the {0} pegs left for this roll.", board.pegs_left(),
                    board.remaining());
    }
    if (is_box(board.rules())) {
        return tr_n("The last open tile, {1}, cannot make {2}.", "The open tiles {1} cannot make {2}.", holes,
                    words::listing(open), board.remaining());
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
