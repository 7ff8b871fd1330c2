#include "games/snakes/boards/board_file.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/board_builder.hpp"

#include <nlohmann/json.hpp>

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

/// What stands in the first code fence, or else all of the text.
std::string_view unfenced(std::string_view text) {
    const std::size_t start = text.find('\n', text.find("```"));
    return start == std::string_view::npos ? text : text.substr(start, text.find("```", start) - start);
}

/// The shape is chosen here, once.
void read_shape(std::string_view text, const std::filesystem::path& file, BoardBuilder& builder) {
    if (has_any(text, {"\0", 1})) {
        throw Flaw(0, tr("this is not a text file; save the board as plain text, CSV or JSON"));
    }
    const std::string_view json = is_json(text) ? text : unfenced(text);
    if (!is_json(json)) {
        read_text(text, builder);
        return;
    }
    // The JSON and the text around its fence both keep their line numbers.
    const auto blank = [](std::string_view part) {
        return std::string(to_size(std::ranges::count(part, '\n')), '\n');
    };
    const std::string above(text.data(), json.data());
    try {
        read_json(parse_json_nodes(blank(above).append(json), file), builder);
    } catch (const FileError& broken) {
        // It may be code that only opens as JSON does.
        throw FileError(with_example(broken.what()));
    }
    const std::string around = (above + blank(json)).append(text.substr(above.size() + json.size()));
    for (const Line& line : lines_of(around)) {
        if (!line.numbers.empty() && !line.is_comment) {
            builder.leave_out(line.text, line.number);
        }
    }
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

BoardReading parse_board(std::string_view text, const std::filesystem::path& file,
                         std::optional<int> squares) {
    try {
        BoardBuilder builder;
        read_shape(text, file, builder);
        return builder.finish(file, squares);
    } catch (const Flaw& flaw) {
        throw error_at(file, flaw.line, flaw.what());
    }
}

std::string read_board_text(const std::filesystem::path& file) {
    return decode_text(read_file(file, largest_board_file));
}

BoardReading read_board(const std::filesystem::path& file) {
    return parse_board(read_board_text(file), file);
}

std::string without_folder(const std::filesystem::path& file, std::string message) {
    if (const std::size_t at = message.find(to_text(file)); at != std::string::npos && file.has_filename()) {
        message.replace(at, to_text(file).size(), to_text(file.filename()));
    }
    return message;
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

std::string brief_text(const Board& board) {
    const auto pair = [](Jump jump) { return fmt::format("{}-{}", jump.from, jump.to); };
    const std::string plain =
        fmt::format("name:{}\nsquares:{}\ncolumns:{}\n{}", board.name(), board.squares(), board.columns(),
                    join(mapped(board.jumps(), pair), " "));
    // A name can hold anything, such as what reads as a jump, and then only JSON keeps it apart.
    try {
        const BoardReading read = parse_board(decode_text(plain), "");
        return read.board == board && read.warnings.empty() ? plain : to_json(board).dump();
    } catch (const FileError&) {
        return to_json(board).dump();
    }
}

nlohmann::json to_json(const Board& board) {
    return nlohmann::json::parse(board_text(board));
}

Board board_from_json(const nlohmann::json& json, const std::filesystem::path& file) {
    try {
        BoardBuilder builder;
        read_json(parse_json_nodes(json.dump(), file), builder);
        return builder.finish(file, {}).board;
    } catch (const Flaw& flaw) {
        throw error_at(file, 0, flaw.what());
    }
}

} // namespace pegs::snakes
