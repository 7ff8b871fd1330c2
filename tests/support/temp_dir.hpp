#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace pegs::test {

/// A new, empty folder that is removed with all it holds.
class TempDir {
public:
    TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;
    ~TempDir();

    const std::filesystem::path& path() const { return path_; }
    /// Writes a file in the folder, and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
    /// Throws if there is no such file.
    std::string read(const std::filesystem::path& name) const;

    /// Asks now, and again whenever a file in the folder is written to. False if the time is up first.
    /// Not on Windows.
    bool wait_until(const std::function<bool()>& holds, std::chrono::milliseconds limit) const;

private:
    std::filesystem::path path_;
};

} // namespace pegs::test
