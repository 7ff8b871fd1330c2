#pragma once

#include "base/lists.hpp"
#include "rules/snakes/square.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pegs::snakes {

/// The last may be short.
constexpr int rows_for(int squares, int columns) {
    return (squares + columns - 1) / columns;
}

/// The squares from 1 to the goal. It never changes, so copies share them.
class Board {
public:
    static constexpr int fewest_squares = 9;
    static constexpr int most_squares = 10'000;

    /// Throws `BoardError`. The same jump twice counts once.
    Board(std::string name, int squares, int columns, const std::vector<Jump>& jumps);

    const std::string& name() const { return name_; }
    int squares() const { return static_cast<int>(squares_->size()); }
    int columns() const { return columns_; }
    int rows() const { return rows_for(squares(), columns_); }
    const Square& at(int number) const { return *squares_->at(to_size(number - 1)); }
    /// In rising order of their first squares.
    std::vector<Jump> jumps() const;
    int ladders() const;
    int snakes() const { return count_of(jumps()) - ladders(); }
    /// The same board with other jumps. Throws `BoardError`.
    Board with_jumps(const std::vector<Jump>& jumps) const { return {name_, squares(), columns_, jumps}; }

    /// Ten squares to a line: "| 1 | 2 | 3 | 4+14 ...".
    std::string text() const;

    bool operator==(const Board& other) const;

private:
    std::string name_;
    int columns_;
    std::shared_ptr<const std::vector<std::unique_ptr<const Square>>> squares_;
};

const Board& classic_board();
/// The Milton Bradley layout.
const Board& chutes_board();
/// 30 squares, for small children.
const Board& quick_board();
const Board& medium_board();

/// A board that comes with the game, and its name on the command line.
struct BuiltInBoard {
    std::string_view id;
    Board board;
};

const std::vector<BuiltInBoard>& built_in_boards();
std::optional<Board> built_in_board(std::string_view id);

} // namespace pegs::snakes
