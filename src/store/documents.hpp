#pragma once

#include <filesystem>
#include <optional>
#include <string>

// Where a desktop puts the files that the game makes for people to take away.
namespace pegs::store {

/// The documents folder that the text of a `user-dirs.dirs` file names, if it names one.
std::optional<std::filesystem::path> documents_in(const std::string& user_dirs,
                                                  const std::filesystem::path& home);
/// The user's documents, or `otherwise` in the data folder if there are none or it is not the usual one.
std::filesystem::path folder_for_documents(const std::filesystem::path& data_root, const char* otherwise);

} // namespace pegs::store
