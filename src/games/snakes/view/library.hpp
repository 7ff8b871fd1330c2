#pragma once

#include "games/snakes/info/info.hpp"
#include "games/snakes/store/saved_boards.hpp"
#include "games/snakes/view/board_view.hpp"
#include "table/game_view.hpp"

namespace pegs::snakes {

/// A board that can be chosen, or a file that cannot and why.
struct BoardOffer {
    std::string name;
    std::optional<Board> board;
    std::string refusal;
    std::filesystem::path file; ///< Empty unless it is in the boards folder.
    std::vector<std::string> warnings;

    /// The refusal without its example, for where room is short.
    std::string cause() const { return refusal.substr(0, refusal.find('\n')); }
};

BoardOffer offer_from_file(const DroppedFile& file);
/// Tells, in a dialog, why a board cannot be used.
void refuse_board(ui::Stage& stage, const std::string& refusal);

/// The boards that can be chosen: built in, saved, or dropped on the window in this run.
class BoardLibrary {
public:
    using Taker = std::function<void(const Board&)>;

    BoardLibrary(const std::filesystem::path& data_folder, SettingsInForce& settings)
        : saved_(data_folder), settings_(settings) {}

    const SavedBoards& saved() const { return saved_; }
    /// The built-in boards, the folder's files, and those dropped or in `others` that are neither.
    std::vector<BoardOffer> offers(const std::vector<Board>& others = {}) const;

    /// The players and rules last chosen, on this board.
    Setup setup_on(const Board& board) const;
    const Board& chosen() const { return settings_.chosen(info()).rules.as<Rules>().board; }
    void choose(const Board& board) const { settings_.choose(setup_on(board)); }
    /// If `old` is the chosen board, `next` takes its place.
    void follow(const Board& old, const Board& next) const;

    void send_dropped_to(std::weak_ptr<Taker> taker) { takers_.push_back(std::move(taker)); }
    /// Hands a dropped board to the latest taker that still lives. Returns whether there was one.
    bool deliver(const Board& board);

private:
    SavedBoards saved_;
    SettingsInForce& settings_;
    std::vector<Board> dropped_;
    std::vector<std::weak_ptr<Taker>> takers_;
};

/// A board's picture and name, or why it is refused, for the face of a tile.
ui::Block offer_face(const BoardOffer& offer, Thumbnail& thumbnail);

/// The Board tab of Players & rules, and a picture of the chosen board.
std::unique_ptr<SetupPart> board_setup(ui::Stage& stage, const BoardLibrary& library);

} // namespace pegs::snakes
