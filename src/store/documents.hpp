#pragma once

#include "base/job.hpp"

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

/// The file that was written, or why none was.
struct Written {
    std::string path;
    std::string fault;
};

/// Adds a file to the user's documents, or else to `prints` in the data folder. It replaces none.
Job<Written> add_document(std::filesystem::path data_root, std::string name, Job<std::string> bytes);

} // namespace pegs::store
