#pragma once

#include "base/files.hpp"
#include "store/history/summary.hpp"

namespace pegs::store {

constexpr const char* index_name = "index.json";

/// The finished games, newest first, and sentences about any files that could not be read.
struct Listing {
    std::vector<Summary> games;
    std::vector<std::string> notices;
    int unreviewed = 0; ///< How many of the games await a review.
};

/// A folder with a file for each finished game. Any number of threads and programs may use it at once.
class History {
public:
    History(std::filesystem::path folder, Games games)
        : folder_(std::move(folder)), games_(std::move(games)) {}

    /// Adding the same record again changes nothing, and returns false. Throws `FileError`.
    bool add(const Record& finished) const;
    /// Removes the record of how a reopened game once ended, if that was taken back or it has ended again.
    /// Throws `FileError`.
    void withdraw_earlier_end(const Record& reopened) const;
    /// Quick, except for games that the index has not seen yet, and for the reviews: it does no more of those
    /// than `reviews`. If it is dropped, it keeps what it has learnt. It may outlive the history.
    Job<Listing> list(int reviews = 0) const;
    /// Of the files that should each hold a game, in no order. Nothing is read or changed.
    std::vector<std::string> names() const;
    std::filesystem::path file_of(std::string_view name) const { return folder_ / to_path(name); }
    std::filesystem::path file_of(const Summary& game) const { return file_of(game.file); }
    /// Deletes only games that this version can read, and tells what it left. Throws `FileError`.
    std::vector<std::string> clear() const;

private:
    std::filesystem::path folder_;
    Games games_;
};

} // namespace pegs::store
