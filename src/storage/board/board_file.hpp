#pragma once

#include "rules/snakes/board.hpp"
#include "storage/files.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace pegs::storage {

constexpr std::size_t largest_board_file = 1U << 20U;

/// A board from the bytes of any kind of board file. `file` is for messages, and names a board that has no
/// title. `squares` is the size of one that states none. Throws `FileError`.
snakes::Board parse_board(std::string_view bytes, const std::filesystem::path& file,
                          std::optional<int> squares = {});

snakes::Board read_board(const std::filesystem::path& file, std::optional<int> squares = {});

/// The native format.
std::string board_text(const snakes::Board& board);

/// The native format, for files that hold a board among other things.
nlohmann::json to_json(const snakes::Board& board);
/// Throws `FileError`.
snakes::Board board_from_json(const nlohmann::json& json, const std::filesystem::path& file);

} // namespace pegs::storage
