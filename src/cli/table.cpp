#include "cli/table.hpp"

#include "storage/board/board_file.hpp"
#include "storage/data_folder.hpp"
#include "words/strings.hpp"
#include "words/translate.hpp"

namespace pegs::cli {
namespace {

std::optional<std::filesystem::path> find_shelved(const storage::DataFolder& folder,
                                                  const std::string& name) {
    std::optional<std::filesystem::path> by_title;
    for (const storage::ShelvedBoard& shelved : folder.boards()) {
        if (words::lower_case(shelved.file.filename().string()) == name ||
            words::lower_case(shelved.file.stem().string()) == name) {
            return shelved.file;
        }
        if (!by_title && shelved.board && words::lower_case(shelved.board->name()) == name) {
            by_title = shelved.file;
        }
    }
    return by_title;
}

snakes::Board find_board(const std::string& name, const Table& table) {
    if (const auto built_in = snakes::built_in_board(words::lower_case(name))) {
        return *built_in;
    }
    std::error_code unreadable;
    if (name.find('/') != std::string::npos || std::filesystem::exists(name, unreadable)) {
        return storage::read_board(name, table.squares);
    }
    const storage::DataFolder folder(table.data_root());
    if (const auto file = find_shelved(folder, words::lower_case(name))) {
        return storage::read_board(*file, table.squares);
    }
    throw storage::FileError(words::tr("{0}: there is no such file, built-in board ({1}) or board in {2}.",
                                       name, built_in_board_ids(), folder.boards_folder().string()));
}

} // namespace

std::filesystem::path Table::data_root() const {
    return data_dir ? *data_dir : storage::DataFolder::usual_root();
}

std::string built_in_board_ids() {
    std::vector<std::string> ids;
    ids.reserve(snakes::built_in_boards().size());
    for (const snakes::BuiltInBoard& built_in : snakes::built_in_boards()) {
        ids.emplace_back(built_in.id);
    }
    return words::join(ids, ", ");
}

void fetch_board(Table& table) {
    if (table.board) {
        table.edit<snakes::Game>().rules.board = find_board(*table.board, table);
    }
}

} // namespace pegs::cli
