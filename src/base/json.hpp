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

} // namespace pegs
