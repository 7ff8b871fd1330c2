#pragma once

#include "store/data_folder.hpp"

namespace pegs::snakes {

/// A board that can be chosen, or a file that cannot and why.
struct BoardOffer {
    std::string name;
    std::optional<Board> board;
    std::string refusal;
    std::filesystem::path file; ///< Empty unless it is in the boards folder.
};

BoardOffer offer_from_file(const std::filesystem::path& file);

/// The built-in boards, the folder's files, and those of `others` that are neither.
std::vector<BoardOffer> board_offers(const store::DataFolder& folder, const std::vector<Board>& others);

/// The heading over a refusal.
std::string refused_board_title();

} // namespace pegs::snakes
