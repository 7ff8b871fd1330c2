#pragma once

#include "base/files.hpp"

namespace pegs::store {

/// Takes a sentence for the player.
using Tell = std::function<void(const std::string&)>;

/// A damaged file that could not be set aside, and so must not be written over.
struct StuckFile : FileError {
    StuckFile(const std::string& why, FileError found) : FileError(why), damage(std::move(found)) {}

    FileError damage;
};

/// A stored file that is never lost: if a newer version wrote it, it is left as it is, and if it is damaged,
/// it is set aside under a name of its own.
class GuardedFile {
public:
    /// Words the news that the file has been set aside.
    using Sentence = std::string (*)(const std::string& kept_as, const std::string& damage);
    /// Reads the file. Throws `NewerFormat`, or `FileError` if it is damaged.
    using Reader = std::function<void(const std::filesystem::path&)>;

    GuardedFile(std::filesystem::path file, Sentence sentence)
        : file_(std::move(file)), sentence_(sentence) {}

    /// Returns false if the file was set aside. Throws `NewerFormat` or `StuckFile` if it must not be
    /// written.
    bool open(const Reader& read, const Tell& tell) const;
    /// Passes over a newer version's file for a spare one beside it, and reads only what is there. Returns
    /// the one that may be written.
    std::filesystem::path open_or_spare(const Reader& read, const Tell& tell) const;

private:
    std::filesystem::path file_;
    Sentence sentence_;
};

std::string name_when_set_aside(const std::filesystem::path& file, int number);
bool was_set_aside(std::string_view name);

} // namespace pegs::store
