#include "games/snakes/view/library.hpp"

#include "base/translate.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "table/dialog.hpp"

#include <algorithm>

namespace pegs::snakes {
namespace {

BoardOffer offer_of(const ListedBoard& listed) {
    if (!listed.board) {
        return {to_text(listed.file.filename()), std::nullopt, without_folder(listed.file, listed.refusal)};
    }
    if (const std::optional<std::string> reason = why_too_large(*listed.board)) {
        return {listed.board->name(), std::nullopt, *reason};
    }
    return {.name = board_name(*listed.board),
            .board = listed.board,
            .warnings = mapped(listed.warnings, std::bind_front(without_folder, listed.file))};
}

} // namespace

BoardOffer offer_from_file(const DroppedFile& file) {
    try {
        refuse_if_larger(file.path, file.bytes, largest_board_file);
        const BoardReading read = file.text ? parse_board(*file.text, file.path) : read_board(file.path);
        return offer_of({.file = file.path, .board = read.board, .warnings = read.warnings});
    } catch (const FileError& error) {
        return offer_of({.file = file.path, .refusal = error.what()});
    }
}

void refuse_board(ui::Stage& stage, const std::string& refusal) {
    open_dialog<MessageDialog>(stage, tr("This board cannot be used"), refusal);
}

std::vector<BoardOffer> BoardLibrary::offers(const std::vector<Board>& others) const {
    std::vector<BoardOffer> offers;
    const auto add = [&offers](const Board& board) {
        if (std::ranges::none_of(offers, [&](const BoardOffer& offer) { return offer.board == board; })) {
            offers.push_back(offer_of({.board = board}));
        }
    };
    for (const BuiltInBoard& built_in : snakes::built_in_boards()) {
        add(built_in.board);
    }
    for (const ListedBoard& listed : saved_.list()) {
        offers.push_back(offer_of(listed));
        offers.back().file = listed.file;
    }
    std::ranges::for_each(dropped_, add);
    std::ranges::for_each(others, add);
    return offers;
}

Setup BoardLibrary::setup_on(const Board& board) const {
    Setup setup = settings_.chosen(info());
    setup.rules.as<Rules>().board = board;
    return setup;
}

void BoardLibrary::follow(const Board& old, const Board& next) const {
    if (chosen() == old) {
        choose(next);
    }
}

bool BoardLibrary::deliver(const Board& board) {
    if (std::ranges::count(dropped_, board) == 0) {
        dropped_.push_back(board);
    }
    std::erase_if(takers_, std::mem_fn(&std::weak_ptr<Taker>::expired));
    if (takers_.empty()) {
        return false;
    }
    (*takers_.back().lock())(board);
    return true;
}

} // namespace pegs::snakes
