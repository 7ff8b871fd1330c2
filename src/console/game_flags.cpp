#include "console/game_flags.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/boards/saved_boards.hpp"

namespace pegs {
namespace {

std::optional<std::filesystem::path> find_saved(const snakes::SavedBoards& folder, const std::string& name) {
    std::optional<std::filesystem::path> by_title;
    for (const snakes::ListedBoard& listed : folder.list()) {
        if (lower_case(listed.file.filename().string()) == name ||
            lower_case(listed.file.stem().string()) == name) {
            return listed.file;
        }
        if (!by_title && listed.board && lower_case(listed.board->name()) == name) {
            by_title = listed.file;
        }
    }
    return by_title;
}

snakes::Board find_board(const std::string& name, const GameFlags& given) {
    if (const auto built_in = snakes::built_in_board(lower_case(name))) {
        return *built_in;
    }
    std::error_code unreadable;
    if (name.find('/') != std::string::npos || std::filesystem::exists(name, unreadable)) {
        return snakes::read_board(name, given.squares);
    }
    const snakes::SavedBoards folder(given.data_root());
    if (const auto file = find_saved(folder, lower_case(name))) {
        return snakes::read_board(*file, given.squares);
    }
    throw FileError(tr("{0}: there is no such file, built-in board ({1}) or board in {2}.", name,
                       built_in_board_ids(), folder.folder().string()));
}

} // namespace

std::filesystem::path GameFlags::data_root() const {
    return data_dir ? *data_dir : usual_data_folder();
}

std::string built_in_board_ids() {
    std::vector<std::string> ids;
    ids.reserve(snakes::built_in_boards().size());
    for (const snakes::BuiltInBoard& built_in : snakes::built_in_boards()) {
        ids.emplace_back(built_in.id);
    }
    return join(ids, ", ");
}

void fetch_board(GameFlags& given) {
    if (given.board) {
        given.edit<snakes::Game>().rules.board = find_board(*given.board, given);
    }
}

} // namespace pegs
