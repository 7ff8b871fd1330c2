#pragma once

#include "base/job.hpp"

#include <filesystem>
#include <string>

// Where a desktop puts the files that the game makes for people to take away.
namespace pegs::store {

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
