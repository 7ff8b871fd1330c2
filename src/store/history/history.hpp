#pragma once

#include "base/files.hpp"
#include "base/watch.hpp"
#include "store/history/summary.hpp"

namespace pegs::store {

/// The finished games, newest first, and sentences about any files that could not be read.
struct Listing {
    std::vector<Summary> games;
    std::vector<std::string> notices;
    int unreviewed = 0; ///< How many of the games await a review.
};

/// A folder with a file for each finished game. Any number of threads and programs may use it at once.
class History {
public:
    explicit History(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Adding the same record again changes nothing. Throws `FileError`.
    void add(const Record& finished) const;
    /// Quick, except for games that the index has not seen yet, and for the reviews: it does no more of those
    /// than `reviews`. If stopped, it keeps what it has learnt.
    Listing list(const Watch& watch = {}, int reviews = 0) const;
    /// Throws `FileError`.
    Record open(const Summary& game) const;
    /// Deletes only games that this version can read, and tells what it left. Throws `FileError`.
    std::vector<std::string> clear() const;

private:
    std::filesystem::path folder_;
};

} // namespace pegs::store
