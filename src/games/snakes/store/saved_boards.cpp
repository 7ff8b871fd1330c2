#include "games/snakes/store/saved_boards.hpp"

#include "base/text.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/info/info.hpp"

#include <algorithm>
#include <set>

namespace pegs::snakes {
namespace {

/// Names that differ only in the case of A to Z count as one.
std::set<std::string> built_in_name_keys() {
    std::set<std::string> keys;
    for (const BuiltInBoard& built_in : snakes::built_in_boards()) {
        keys.insert({lower_case(built_in.board.name()), lower_case(board_name(built_in.board))});
    }
    return keys;
}

/// Only a to z, digits and inner hyphens, which every file system takes.
std::string file_stem_for(const std::string& name) {
    std::string stem;
    bool gap = false;
    for (const char letter : lower_case(name)) {
        const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (plain) {
            stem.append(gap && !stem.empty() ? "-" : "").push_back(letter);
        }
        gap = !plain;
    }
    return stem.empty() ? "board" : stem;
}

/// "Garden" from "Garden (2)", so that a copy of a copy has one number.
std::string_view without_copy_number(std::string_view name) {
    const std::size_t open = name.rfind(" (");
    const bool numbered = open != std::string_view::npos && name.ends_with(')') &&
                          name.find_first_not_of("0123456789", open + 2) == name.size() - 1;
    return numbered ? name.substr(0, open) : name;
}

void require_unchanged(const SavedBoard& old) {
    if (!version_of(old.file) || read_board(old.file).board != old.board) {
        throw FileError(tr("“{0}” was changed or removed meanwhile, so nothing was done.", old.board.name()));
    }
}

Clash clash_with(const SavedBoard& rival, const std::optional<SavedBoard>& origin) {
    if (!origin || origin->file != rival.file) {
        return {Clash::Why::another_board, rival};
    }
    return {rival == *origin ? Clash::Why::written_by_hand : Clash::Why::changed_meanwhile, rival};
}

} // namespace

std::string tidy_board_name(std::string_view wish) {
    const std::string name = printable(recode_to_utf8(wish), longest_board_name);
    return name.empty() ? tr("My board") : name;
}

Board renamed(const Board& board, std::string_view name) {
    return {tidy_board_name(name), board.squares(), board.columns(), board.jumps()};
}

bool is_written_by_hand(const SavedBoard& origin) {
    return read_file(origin.file, largest_board_file) != board_text(origin.board);
}

std::vector<ListedBoard> SavedBoards::list() const {
    std::vector<ListedBoard> found;
    for (const std::filesystem::path& file : ordinary_files_in(folder_)) {
        try {
            if (!to_text(file.filename()).starts_with('.')) {
                auto [board, warnings] = read_board(file);
                found.push_back({.file = file, .board = std::move(board), .warnings = std::move(warnings)});
            }
        } catch (const FileError& error) {
            found.push_back({.file = file, .refusal = error.what()});
        }
    }
    std::ranges::sort(found, {}, &ListedBoard::file);
    return found;
}

std::string SavedBoards::free_name(std::string_view wish) const {
    std::set<std::string> taken = built_in_name_keys();
    for (const ListedBoard& listed : list()) {
        if (listed.board) {
            taken.insert(lower_case(listed.board->name()));
        }
    }
    std::string name = tidy_board_name(wish);
    const std::string base(without_copy_number(name));
    for (int number = 2; taken.contains(lower_case(name)); ++number) {
        const std::string ending = fmt::format(" ({})", number);
        name = printable(base, longest_board_name - ending.size()) + ending;
    }
    return name;
}

std::variant<SavedBoard, Clash> SavedBoards::save(const Board& board,
                                                  const std::optional<SavedBoard>& origin) const {
    const Board named = renamed(board, board.name());
    const std::string key = lower_case(named.name());
    make_folder(folder_);
    const FolderLock lock(folder_);
    std::optional<SavedBoard> rival;
    for (const ListedBoard& listed : list()) {
        const bool namesake = listed.board && lower_case(listed.board->name()) == key;
        if (namesake && (!rival || (origin && origin->file == listed.file))) {
            rival = SavedBoard{listed.file, *listed.board};
        }
    }
    if (!rival) {
        if (built_in_name_keys().contains(key)) {
            return Clash{Clash::Why::built_in, std::nullopt};
        }
        return create(named);
    }
    if (rival->board == named) {
        return *rival;
    }
    if (rival == origin && !is_written_by_hand(*rival)) {
        return overwrite(*rival, named);
    }
    return clash_with(*rival, origin);
}

SavedBoard SavedBoards::add(const Board& board) const {
    make_folder(folder_);
    const FolderLock lock(folder_);
    return create(renamed(board, free_name(board.name())));
}

SavedBoard SavedBoards::replace(const SavedBoard& old, const Board& board) const {
    const Board named = renamed(board, board.name());
    const FolderLock lock(folder_);
    require_unchanged(old);
    if (lower_case(named.name()) != lower_case(old.board.name()) && free_name(named.name()) != named.name()) {
        throw FileError(tr("Another board is already called “{0}”.", named.name()));
    }
    return overwrite(old, named);
}

void SavedBoards::remove(const SavedBoard& old) const {
    const FolderLock lock(folder_);
    require_unchanged(old);
    remove_file(old.file);
}

SavedBoard SavedBoards::create(const Board& board) const {
    remove_stale_temporaries(folder_);
    const std::string stem = file_stem_for(board.name());
    const auto name = [&](int number) {
        return number == 1 ? stem + ".json" : fmt::format("{}-{}.json", stem, number);
    };
    return {claim_name(folder_, name, [&](const auto& file) { return create_file(file, board_text(board)); }),
            board};
}

SavedBoard SavedBoards::overwrite(const SavedBoard& old, const Board& board) const {
    if (old.file.extension() == ".json" && file_stem_for(old.board.name()) == file_stem_for(board.name())) {
        write_file(old.file, board_text(board));
        return {old.file, board};
    }
    // In this order, a failure leaves both boards and never neither.
    SavedBoard made = create(board);
    remove_file(old.file);
    return made;
}

} // namespace pegs::snakes
