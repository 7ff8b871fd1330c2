#include "cli/table.hpp"

#include "cli/figures.hpp"
#include "cli/flag_values.hpp"
#include "odds/snakes/simulator.hpp"
#include "storage/board/board_file.hpp"
#include "storage/data_folder.hpp"
#include "words/house_rules.hpp"

namespace pegs::cli {
namespace {

std::optional<std::filesystem::path> find_shelved(const storage::DataFolder& folder,
                                                  const std::string& name) {
    std::optional<std::filesystem::path> by_title;
    for (const storage::ShelvedBoard& shelved : folder.boards()) {
        if (lower_case(shelved.file.filename().string()) == name ||
            lower_case(shelved.file.stem().string()) == name) {
            return shelved.file;
        }
        if (!by_title && shelved.board && lower_case(shelved.board->name()) == name) {
            by_title = shelved.file;
        }
    }
    return by_title;
}

snakes::Board find_board(const std::string& name, const Table& table) {
    if (const auto built_in = snakes::built_in_board(lower_case(name))) {
        return *built_in;
    }
    std::error_code unreadable;
    if (name.find('/') != std::string::npos || std::filesystem::exists(name, unreadable)) {
        return storage::read_board(name, table.squares);
    }
    const storage::DataFolder folder(table.data_root());
    if (const auto file = find_shelved(folder, lower_case(name))) {
        return storage::read_board(*file, table.squares);
    }
    throw storage::FileError(words::tr("{0}: there is no such file, built-in board ({1}) or board in {2}.",
                                       name, built_in_board_ids(), folder.boards_folder().string()));
}

/// In a crowd, nearly every token that leaves the start can be sent back before its next turn.
void require_bumps_to_end(const snakes::Rules& rules, int players, const odds::Watch& watch) {
    if (rules.bump && players > 2 &&
        !odds::trial_rounds({rules, players, watch}, {rules, players}, odds::most_expected_turns, watch)) {
        throw std::runtime_error(
            words::tr("With --bump, so many players keep sending each other back, and a game "
                      "takes more than {0} rounds. Use fewer players, or leave out --bump.",
                      static_cast<long>(odds::most_expected_turns)));
    }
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
    return join(ids, ", ");
}

void fetch_board(Table& table) {
    if (table.board) {
        table.edit<snakes::Game>().rules.board = find_board(*table.board, table);
    }
}

void require_no_obstacle(const Table& table) {
    if (!table.setups.snakes) {
        return;
    }
    const snakes::Rules& rules = table.setups.snakes->rules;
    if (const auto obstacle = snakes::find_obstacle(rules)) {
        throw std::runtime_error((table.board ? *table.board + ": " : "") +
                                 words::why_unplayable(*obstacle, rules) + ' ' +
                                 words::cure_by_flags(snakes::find_cure(rules)));
    }
}

void require_playable(const Table& table, const odds::Watch& watch) {
    require_no_obstacle(table);
    if (!table.setups.snakes || !table.may_be(GameKind::snakes)) {
        return;
    }
    if (const auto why = why_too_long(odds::LoneToken(table.setups.snakes->rules, watch).expected_turns())) {
        throw std::runtime_error((table.board ? *table.board + ": " : "") + *why);
    }
    require_bumps_to_end(table.setups.snakes->rules, static_cast<int>(table.setups.snakes->seats.size()),
                         watch);
}

std::optional<std::string> why_too_long(double expected_turns) {
    if (expected_turns <= odds::most_expected_turns) {
        return std::nullopt;
    }
    return words::tr(
        "This board is too long to play or simulate. Expected turns: {0}, where the limit is {1}. "
        "Take away some snakes, or add ladders.",
        decimal_text(expected_turns), static_cast<long>(odds::most_expected_turns));
}

} // namespace pegs::cli
