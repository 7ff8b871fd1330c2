#pragma once

#include "base/files.hpp"
#include "engine/game_info.hpp"

namespace pegs::store {

constexpr std::size_t largest_save_file = 16U << 20U;

/// The setup with its board, the dice and the moves. The same record always gives the same text.
std::string save_text(const Record& record);

/// Throws `FileError`, and leaves the file as it was, if that fails or the game is too long to read back.
void write_save(const std::filesystem::path& file, const Record& record);

/// Checks every move by playing it. Throws `NewerFormat`, or `FileError` if the bytes are damaged.
Record parse_save(std::string_view bytes, const std::filesystem::path& file, const Games& games);
/// The same, from what `decode_text` gave.
Record parse_save_text(std::string_view text, const std::filesystem::path& file, const Games& games);
Record read_save(const std::filesystem::path& file, const Games& games);

/// Throws `NewerFormat` if a later version wrote the file. Anything else, or nothing, may be there.
void refuse_if_newer(const std::filesystem::path& file, const Games& games);

/// Whether a file is meant as a saved game, even a damaged one, and not as anything else.
bool looks_like_save(std::string_view text);

} // namespace pegs::store
