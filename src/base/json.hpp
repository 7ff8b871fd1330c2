#pragma once

#include "base/files.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string_view>
#include <vector>

namespace pegs {

constexpr int deepest_json = 32;

/// Parses what `decode_text` gave. Throws `FileError`, with the line, if it is broken or nested too deep.
nlohmann::json parse_json(std::string_view text, const std::filesystem::path& file);

/// A JSON value as a person wrote it: in order, with its line, and with repeated keys kept.
struct JsonNode {
    enum class Type { null, scalar, list, object };

    Type type = Type::null;
    int line = 0;
    std::string key;  ///< Its name in the object around it.
    std::string text; ///< A string, or the spelling of any other scalar.
    std::vector<JsonNode> children;
};

/// Refuses what `parse_json` refuses.
JsonNode parse_json_nodes(std::string_view text, const std::filesystem::path& file);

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
    /// For a value that is, or is in, that of the key.
    int whole(const std::string& key, const nlohmann::json& value, int low, int high) const;
    /// A missing key counts as an empty object.
    Fields within(const std::string& key) const;

private:
    const nlohmann::json* object_;
    std::filesystem::path file_;
};

} // namespace pegs
