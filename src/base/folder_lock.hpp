#pragma once

#include <filesystem>

namespace pegs {

/// Tries to lock an open file or folder, without waiting.
bool locked_by_another(int descriptor);

/// Makes other copies of the program wait their turn at a folder. It goes ahead without the lock if the
/// folder cannot be locked, or if a stalled copy holds it for two seconds.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_;
};

} // namespace pegs
