#include "games/snakes/boards/board_file.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/board_builder.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace pegs::snakes {
namespace {

constexpr int board_format = 1;

using NodeType = JsonNode::Type;

std::string_view square_text(const JsonNode& node) {
    return node.type == NodeType::null ? std::string_view{} : node.text;
}

bool is_record(const JsonNode& node) {
    return std::ranges::any_of(node.children, [](const JsonNode& field) {
        return field.type == NodeType::scalar && is_end(term_of(field.key));
    });
}

bool is_number_node(const JsonNode& node) {
    return number_in(node.text).has_value();
}

/// Whether there is anything in a value that a person may have meant as a jump.
bool holds_jumps(const JsonNode& node) {
    return std::ranges::any_of(node.children, [&](const JsonNode& child) {
        const bool pair = node.type == NodeType::list && child.type == NodeType::list &&
                          std::ranges::count_if(child.children, is_number_node) == 2;
        const bool keyed = is_number_node(child) && (number_in(child.key) || is_end(term_of(child.key)));
        return pair || keyed || holds_jumps(child);
    });
}

/// The kind that a list or record gives itself, which must agree with the list that it is in.
JumpKind kind_within(const JsonNode& node, JumpKind outer) {
    for (const JsonNode& field : node.children) {
        const JumpKind own = term_of(field.key) == Term::filler ? jump_kind_of(term_of(field.text)) : outer;
        if (own != outer && own != JumpKind::unstated) {
            if (outer != JumpKind::unstated) {
                throw Flaw(field.line, tr("one jump is called both a ladder and a snake"));
            }
            outer = own;
        }
    }
    return outer;
}

void read_pair_node(const JsonNode& pair, JumpKind kind, BoardBuilder& builder) {
    std::vector<std::string_view> ends;
    for (const JsonNode& item : pair.children) {
        if (!is_kind(term_of(item.text))) {
            ends.push_back(square_text(item));
        }
    }
    if (ends.size() > 2) {
        throw Flaw(pair.line, tr("the jump from {0} has more than two squares", excerpt(ends[0])));
    }
    ends.resize(2);
    builder.add_jump({Term::from, ends[0]}, {Term::to, ends[1]}, kind_within(pair, kind), pair.line);
}

void read_record_node(const JsonNode& record, JumpKind kind, BoardBuilder& builder) {
    JumpEnd first{Term::from, {}};
    JumpEnd second{Term::to, {}};
    for (const JsonNode& field : record.children) {
        const Term name = term_of(field.key);
        if (!is_end(name)) {
            continue;
        }
        JumpEnd& end = is_first_end(name) ? first : second;
        if (!end.text.empty()) {
            throw Flaw(field.line, tr("one end of a jump is given twice, as {0} and {1}", excerpt(end.text),
                                      excerpt(field.text)));
        }
        end = {name, square_text(field)};
    }
    builder.add_jump(first, second, kind_within(record, kind), record.line);
}

void read_jumps_node(const JsonNode& node, JumpKind kind, BoardBuilder& builder) {
    if (node.type == NodeType::scalar) {
        throw Flaw(node.line,
                   tr("\"{0}\" must be a list of jumps, not {1}", excerpt(node.key), excerpt(node.text)));
    }
    if (is_record(node)) {
        read_record_node(node, kind, builder);
        return;
    }
    int place = 0;
    for (const JsonNode& entry : node.children) {
        ++place;
        if (const Term term = term_of(entry.key); is_kind(term)) {
            read_jumps_node(entry, jump_kind_of(term), builder);
        } else if (node.type == NodeType::object) {
            builder.add_jump({Term::from, entry.key}, {Term::to, square_text(entry)}, kind, entry.line);
        } else if (entry.type == NodeType::list) {
            read_pair_node(entry, kind, builder);
        } else if (entry.type == NodeType::object) {
            read_jumps_node(entry, kind, builder);
        } else {
            throw Flaw(entry.line, tr("entry {0} of the list is {1}, not a pair such as [4, 14]", place,
                                      excerpt(entry.text)));
        }
    }
}

void check_board_format(const JsonNode& object) {
    for (const JsonNode& member : object.children) {
        const auto key = tokens_of(member.key);
        if (key.size() == 1 && key[0].text == "format" && number_in(member.text).value_or(0) > board_format) {
            throw Flaw(member.line,
                       tr("it was written by a newer version of the game (format {0}); this one reads "
                          "format {1}",
                          excerpt(member.text), board_format));
        }
    }
}

/// False if the key means nothing here.
bool read_board_member(const JsonNode& member, BoardBuilder& builder) {
    const Term term = term_of(member.key);
    const bool counts_jumps = is_number_node(member) && tokens_of(member.key).size() > 1;
    if (member.type == NodeType::null && !has_digit(member.key)) {
        return true;
    }
    if (term == Term::list || (is_kind(term) && !counts_jumps)) {
        builder.note_list();
        read_jumps_node(member, jump_kind_of(term), builder);
    } else if (term == Term::size) {
        builder.set_squares(member.text, member.line);
    } else if (term == Term::columns) {
        builder.set_columns(member.text, member.line);
    } else if (term == Term::name && member.type == NodeType::scalar) {
        builder.set_name(member.text);
    } else if (term == Term::numeral || number_in(member.key) || has_digit(member.key.substr(0, 1))) {
        builder.add_jump({Term::from, member.key}, {Term::to, square_text(member)}, JumpKind::unstated,
                         member.line);
    } else {
        return false;
    }
    return true;
}

void read_board_node(const JsonNode& node, BoardBuilder& builder) {
    if (node.type == NodeType::list) {
        read_jumps_node(node, JumpKind::unstated, builder);
        return;
    }
    check_board_format(node);
    std::vector<const JsonNode*> strays;
    for (const JsonNode& member : node.children) {
        if (read_board_member(member, builder)) {
            continue;
        }
        if (holds_jumps(member)) {
            strays.push_back(&member);
        } else if (member.type == NodeType::object && term_of(member.key) == Term::filler) {
            // "board": {"size": 30}
            read_board_node(member, builder);
        }
    }
    // The only list of jumps may have any name. Beside another, there is no telling what it is.
    for (const JsonNode* stray : strays) {
        if (builder.has_list() || builder.jump_count() > 0) {
            throw Flaw(stray->line, tr(R"("{0}" seems to hold jumps; put them under "ladders" or "snakes")",
                                       excerpt(stray->key)));
        }
        read_board_node(*stray, builder);
    }
}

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

BoardBuilder read_json_board(std::string_view text, const std::filesystem::path& file) {
    BoardBuilder builder;
    read_board_node(parse_json_nodes(text, file), builder);
    return builder;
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
    refuse_if_larger(file, bytes.size(), largest_board_file);
    return parse_board_text(decode_text(bytes), file, squares);
}

Board parse_board_text(std::string_view text, const std::filesystem::path& file, std::optional<int> squares) {
    try {
        return (is_json(text) ? read_json_board(text, file) : read_text_board(text))
            .board(recode_to_utf8(to_text(file.stem())), squares);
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
        return read_json_board(json.dump(), file).board(to_text(file.stem()), {});
    } catch (const Flaw& flaw) {
        throw error_at(file, 0, flaw.what());
    }
}

} // namespace pegs::snakes
