#pragma once

#include "base/files.hpp"
#include "store/history/summary.hpp"

namespace pegs::store {

/// A game's summary, which holds for as long as its file has this version.
struct IndexEntry {
    FileVersion version;
    Summary summary;

    bool operator==(const IndexEntry&) const = default;
};

/// Sixteen hexadecimal digits that depend on every byte, and are the same on every machine.
std::string fingerprint(std::string_view bytes);

std::string index_text(const std::vector<IndexEntry>& entries);

/// Throws `NewerFormat`, or `FileError` unless the index is whole and unchanged. Rows of other games
/// than these are left out.
std::vector<IndexEntry> parse_index(std::string_view bytes, const std::filesystem::path& file,
                                    const Games& games);

} // namespace pegs::store
