#pragma once

#include "base/files.hpp"
#include "games/snakes/boards/reading.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace pegs::snakes {

/// Reads what `decode_text` gave. `file` is for messages, and names a board that has no title. `squares` is
/// the size of one that states none. These three throw `FileError`.
BoardReading parse_board(std::string_view text, const std::filesystem::path& file,
                         std::optional<int> squares = {});
std::string read_board_text(const std::filesystem::path& file);
BoardReading read_board(const std::filesystem::path& file);

/// For the window, where the file's folder would crowd out the line and the cause.
std::string without_folder(const std::filesystem::path& file, std::string message);

/// A file in few signs, since a shorter link has a QR code that can be read from further off.
std::string brief_text(const Board& board);

/// The native format: as a file, and for files that hold a board among other things.
std::string board_text(const Board& board);
nlohmann::json to_json(const Board& board);
/// Throws `FileError`.
Board board_from_json(const nlohmann::json& json, const std::filesystem::path& file);

} // namespace pegs::snakes
