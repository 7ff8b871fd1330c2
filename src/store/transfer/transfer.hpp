#pragma once

#include "base/job.hpp"
#include "store/data_folder.hpp"
#include "store/formats.hpp"

// The data folder as one zip file, to carry from one device to another. Both jobs throw `FileError`.
namespace pegs::store {

constexpr std::size_t largest_import = 256U << 20U;

/// How much an import brought that was not here before.
struct Imported {
    int finished = 0;
    int unfinished = 0;
    int others = 0;
    std::vector<Saved> on_tables; ///< The games that Continue offered where the archive was made.
    Settings settings;            ///< As they were there. None is put in force.
};

/// By its name.
bool is_archive(const std::filesystem::path& file);

/// Packs the files as they are. One that cannot be read as its kind goes under the name of a damaged file.
Job<> export_data(std::filesystem::path root, GameModules modules, std::filesystem::path archive);
/// Adds to the folder and replaces nothing. If any file is damaged, none is added.
Job<Imported> import_data(std::filesystem::path root, GameModules modules, std::filesystem::path archive);

} // namespace pegs::store
