#pragma once

#include "base/files.hpp"

#include <nlohmann/json_fwd.hpp>

namespace pegs {

/// The keys of one JSON object, each checked as it is read. The object must outlive it.
class Fields {
public:
    /// Throws `FileError` unless it is an object.
    Fields(const nlohmann::json& object, std::filesystem::path file);

    const std::filesystem::path& file() const { return file_; }
    [[noreturn]] void refuse(const std::string& key) const;

    /// Throws `NewerFormat` if the object's format number is higher, and `FileError` if it has none.
    void require_format(int newest) const;
    /// The key's value, which must be of the same kind as `usual`, or else `usual`.
    nlohmann::json get(const std::string& key, const nlohmann::json& usual) const;
    /// For a key that must be there, with a value of the same kind as `like`.
    const nlohmann::json& need(const std::string& key, const nlohmann::json& like) const;
    /// A missing key counts as an empty object.
    Fields within(const std::string& key) const;

private:
    const nlohmann::json* object_;
    std::filesystem::path file_;
};

} // namespace pegs
