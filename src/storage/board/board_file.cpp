#include "storage/board/board_file.hpp"

#include "storage/board/from_json.hpp"
#include "storage/board/from_text.hpp"
#include "storage/text.hpp"
#include "words/translate.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace pegs::storage {
namespace {

/// "[Ladders]" and "[4, 14]" open text files, and comments may open either kind.
bool is_json(std::string_view text) {
    text = trimmed(text);
    while (text.starts_with("//")) {
        text = trimmed(text.substr(std::min(text.find('\n'), text.size())));
    }
    if (text.starts_with('[')) {
        return trimmed(text.substr(1)).find_first_not_of("[]{\"/") != 0;
    }
    return text.starts_with('{') || text.starts_with("/*");
}

Draft draft_from(std::string_view text, const std::filesystem::path& file) {
    return is_json(text) ? draft_from_json(parse_json_nodes(text, file)) : draft_from_text(text);
}

std::string pairs_text(const snakes::Board& board, bool ladders) {
    std::string text;
    for (const snakes::Jump jump : board.jumps()) {
        if (jump.is_ladder() == ladders) {
            text += fmt::format("{}[{}, {}]", text.empty() ? "" : ", ", jump.from, jump.to);
        }
    }
    return text;
}

} // namespace

snakes::Board parse_board(std::string_view bytes, const std::filesystem::path& file,
                          std::optional<int> squares) {
    if (bytes.size() > largest_board_file) {
        throw error_at(file, 0, words::tr("it is too large; a board file has at most 1 MiB"));
    }
    try {
        return draft_from(decode_text(bytes), file).board(file.stem().string(), squares);
    } catch (const Flaw& flaw) {
        throw error_at(file, flaw.line, flaw.what());
    }
}

snakes::Board read_board(const std::filesystem::path& file, std::optional<int> squares) {
    return parse_board(read_file(file, largest_board_file), file, squares);
}

std::string board_text(const snakes::Board& board) {
    const nlohmann::json name = printable(board.name(), board.name().size());
    return fmt::format(R"({{
  "format": {},
  "name": {},
  "squares": {},
  "columns": {},
  "ladders": [{}],
  "snakes": [{}]
}}
)",
                       board_format, name.dump(), board.squares(), board.columns(), pairs_text(board, true),
                       pairs_text(board, false));
}

nlohmann::json to_json(const snakes::Board& board) {
    return nlohmann::json::parse(board_text(board));
}

snakes::Board board_from_json(const nlohmann::json& json, const std::filesystem::path& file) {
    try {
        return draft_from_json(parse_json_nodes(json.dump(), file)).board(file.stem().string(), {});
    } catch (const Flaw& flaw) {
        throw error_at(file, 0, flaw.what());
    }
}

} // namespace pegs::storage
