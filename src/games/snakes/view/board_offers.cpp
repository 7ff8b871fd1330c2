#include "games/snakes/view/board_offers.hpp"

#include "engine/words/house_rules.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/boards/saved_boards.hpp"
#include "table/hitch.hpp"

namespace pegs::snakes {
namespace {

BoardOffer offer_of(const Board& board) {
    if (const std::optional<std::string> reason = why_too_large(board)) {
        return {board.name(), std::nullopt, *reason};
    }
    return {words::board_name(board), board, ""};
}

/// The file's folder is left out, so that it cannot crowd out the line and the cause.
BoardOffer refused_offer(const std::filesystem::path& file, std::string refusal) {
    if (const std::size_t at = refusal.find(file.string()); at != std::string::npos && file.has_filename()) {
        refusal.replace(at, file.string().size(), file.filename().string());
    }
    return {file.filename().string(), std::nullopt, std::move(refusal)};
}

} // namespace

BoardOffer offer_from_file(const std::filesystem::path& file) {
    try {
        return offer_of(read_board(file));
    } catch (const FileError& error) {
        return refused_offer(file, error.what());
    }
}

std::vector<BoardOffer> board_offers(const store::DataFolder& folder, const std::vector<Board>& others) {
    std::vector<BoardOffer> offers;
    const auto add = [&offers](const Board& board) {
        if (std::ranges::none_of(offers, [&](const BoardOffer& offer) { return offer.board == board; })) {
            offers.push_back(offer_of(board));
        }
    };
    for (const BuiltInBoard& built_in : snakes::built_in_boards()) {
        add(built_in.board);
    }
    for (const ListedBoard& listed : SavedBoards(folder.root()).list()) {
        offers.push_back(listed.board ? offer_of(*listed.board) : refused_offer(listed.file, listed.refusal));
        offers.back().file = listed.file;
    }
    std::ranges::for_each(others, add);
    return offers;
}

std::string refused_board_title() {
    return tr("This board cannot be used");
}

} // namespace pegs::snakes
