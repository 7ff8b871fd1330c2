#include "games/snakes/boards/board_file.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/from_json.hpp"
#include "games/snakes/boards/from_text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace pegs::snakes {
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

BoardBuilder read_any_board(std::string_view text, const std::filesystem::path& file) {
    return is_json(text) ? read_json_board(parse_json_nodes(text, file)) : read_text_board(text);
}

std::string pairs_text(const Board& board, bool ladders) {
    std::string text;
    for (const Jump jump : board.jumps()) {
        if (jump.is_ladder() == ladders) {
            text += fmt::format("{}[{}, {}]", text.empty() ? "" : ", ", jump.from, jump.to);
        }
    }
    return text;
}

} // namespace

Board parse_board(std::string_view bytes, const std::filesystem::path& file, std::optional<int> squares) {
    if (bytes.size() > largest_board_file) {
        throw error_at(file, 0, tr("it is too large; a board file has at most 1 MiB"));
    }
    try {
        return read_any_board(decode_text(bytes), file).board(to_text(file.stem()), squares);
    } catch (const Flaw& flaw) {
        throw error_at(file, flaw.line, flaw.what());
    }
}

Board read_board(const std::filesystem::path& file, std::optional<int> squares) {
    return parse_board(read_file(file, largest_board_file), file, squares);
}

std::string board_text(const Board& board) {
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

nlohmann::json to_json(const Board& board) {
    return nlohmann::json::parse(board_text(board));
}

Board board_from_json(const nlohmann::json& json, const std::filesystem::path& file) {
    try {
        return read_json_board(parse_json_nodes(json.dump(), file)).board(to_text(file.stem()), {});
    } catch (const Flaw& flaw) {
        throw error_at(file, 0, flaw.what());
    }
}

} // namespace pegs::snakes
