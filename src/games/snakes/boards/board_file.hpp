#pragma once

#include "base/files.hpp"
#include "rules/snakes/board.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace pegs::snakes {

constexpr std::size_t largest_board_file = 1U << 20U;

/// A board from the bytes of any kind of board file. `file` is for messages, and names a board that has no
/// title. `squares` is the size of one that states none. Throws `FileError`.
Board parse_board(std::string_view bytes, const std::filesystem::path& file, std::optional<int> squares = {});

/// The same, from what `decode_text` gave. The caller has held the file to `largest_board_file`.
Board parse_board_text(std::string_view text, const std::filesystem::path& file,
                       std::optional<int> squares = {});

Board read_board(const std::filesystem::path& file, std::optional<int> squares = {});

/// The native format.
std::string board_text(const Board& board);

/// The native format, for files that hold a board among other things.
nlohmann::json to_json(const Board& board);
/// Throws `FileError`.
Board board_from_json(const nlohmann::json& json, const std::filesystem::path& file);

} // namespace pegs::snakes
