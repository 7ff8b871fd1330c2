#include "base/json.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/board_builder.hpp"

namespace pegs::snakes {
namespace {

using NodeType = JsonNode::Type;

Term term_of(const JsonNode& member) {
    return meaning_of(Line(member.key).pattern);
}

std::string value_of(const JsonNode& node) {
    return node.type == NodeType::null ? "" : std::string(trimmed(node.text));
}

bool holds_numbers(const JsonNode& node) {
    return Line(node.text).is_numeric() || std::ranges::any_of(node.children, holds_numbers);
}

/// Whether there is anything in a value that a person may have meant as a jump.
bool holds_jumps(const JsonNode& node) {
    const auto is_number = [](const JsonNode& one) { return number_in(one.text).has_value(); };
    return std::ranges::any_of(node.children, [&](const JsonNode& child) {
        const bool pair = node.type == NodeType::list && child.type == NodeType::list &&
                          std::ranges::count_if(child.children, is_number) == 2;
        return pair || (is_number(child) && (number_in(child.key) || is_end(term_of(child)))) ||
               holds_jumps(child);
    });
}

/// A pair, or an object whose keys name the ends.
void read_record(const JsonNode& node, Term kind, BoardBuilder& builder) {
    std::vector<Field> record;
    for (int place = 0; const JsonNode& child : node.children) {
        Field field{term_of(child), value_of(child), kind_in(Line(child.key).pattern), child.key};
        if (node.type == NodeType::list && !is_kind(meaning_of(Line(child.text).pattern))) {
            field.term = ++place == 1 ? Term::from : Term::to;
        }
        if (place > 2) {
            throw Flaw(node.line,
                       tr("the jump from {0} has more than two squares", excerpt(node.children[0].text)));
        }
        if (const auto same = std::ranges::find(record, field.term, &Field::term);
            is_end(field.term) && same != record.end() && same->kind == field.kind) {
            throw Flaw(child.line, tr("one end of a jump is given twice, as {0} and {1}",
                                      excerpt(same->value), excerpt(field.value)));
        }
        if (!is_end(field.term) && std::ranges::any_of(child.children, holds_numbers)) {
            builder.leave_out(child.key, child.line);
        }
        record.push_back(std::move(field));
    }
    name_other_end(record);
    builder.take(record, kind, node.line);
}

void read_jumps(const JsonNode& node, Term kind, BoardBuilder& builder) {
    if (node.type == NodeType::scalar) {
        throw Flaw(node.line,
                   tr("\"{0}\" must be a list of jumps, not {1}", excerpt(node.key), excerpt(node.text)));
    }
    if (std::ranges::any_of(node.children, is_end, term_of)) {
        read_record(node, kind, builder);
        return;
    }
    for (int place = 1; const JsonNode& entry : node.children) {
        if (is_kind(term_of(entry)) || (node.type == NodeType::list && entry.type == NodeType::object)) {
            read_jumps(entry, kind_in(Line(entry.key).pattern, kind), builder);
        } else if (node.type == NodeType::object) {
            builder.take({{Term::from, entry.key}, {Term::to, value_of(entry)}}, kind, entry.line);
        } else if (entry.type == NodeType::list) {
            read_record(entry, kind, builder);
        } else {
            throw Flaw(entry.line, tr("entry {0} of the list is {1}, not a pair such as [4, 14]", place,
                                      excerpt(entry.text)));
        }
        ++place;
    }
}

void read_object(const JsonNode& node, BoardBuilder& builder);

/// Such as `"columns": ["to", "from"]`. Empty if the object has none.
std::vector<std::string> header_in(const JsonNode& object) {
    const auto names_end = [](const JsonNode& name) {
        return name.type == NodeType::scalar && is_end(meaning_of(Line(name.text).pattern));
    };
    for (const JsonNode& member : object.children) {
        if (member.type == NodeType::list && std::ranges::any_of(member.children, names_end)) {
            return mapped(member.children, &JsonNode::text);
        }
    }
    return {};
}

/// Rows that fit the header become records.
JsonNode with_header(JsonNode rows, const std::vector<std::string>& header) {
    for (JsonNode& row : rows.children) {
        if (row.type == NodeType::list && !header.empty() && row.children.size() == header.size()) {
            row.type = NodeType::object;
            for (std::size_t at = 0; at < header.size(); ++at) {
                row.children[at].key = header[at];
            }
        }
    }
    return rows;
}

/// The only list of jumps may have any name. Beside another, there is no telling what it is.
void read_stray(const JsonNode& node, BoardBuilder& builder) {
    if (builder.has_list || builder.jump_count() > 0) {
        throw Flaw(node.line, tr(R"("{0}" seems to hold jumps; put them under "ladders" or "snakes")",
                                 excerpt(node.key)));
    }
    node.type == NodeType::list ? read_jumps(node, Term::jump, builder) : read_object(node, builder);
}

void read_object(const JsonNode& node, BoardBuilder& builder) {
    const std::vector<std::string> header = header_in(node);
    std::vector<const JsonNode*> strays;
    for (const JsonNode& member : node.children) {
        const Line key(member.key);
        const Term term = meaning_of(key.pattern);
        const bool is_scalar = member.type == NodeType::scalar;
        if (key.pattern.starts_with('n') || term == Term::numeral) {
            builder.take({{Term::from, member.key}, {Term::to, value_of(member)}}, Term::jump, member.line);
        } else if (is_scalar && is_one_of(term, "_z") && Line(member.text).pattern == "cnrn") {
            builder.measure(Term::columns, Line(member.text).numbers[0], member.line);
            builder.measure(Term::rows, Line(member.text).numbers[1], member.line);
        } else if (is_scalar &&
                   (is_one_of(term, "zcrt") || (is_one_of(term, "LSJ") && key.pattern.size() > 1))) {
            builder.measure(term, member.text, member.line);
        } else if (is_one_of(term, "LSJ") && key.numbers.empty()) {
            builder.has_list |= member.type != NodeType::null;
            read_jumps(with_header(member, header), term, builder);
        } else if (is_scalar && term == Term::name) {
            builder.name = member.text;
        } else if (term != Term::setting && holds_jumps(member)) {
            strays.push_back(&member);
        } else if (member.type == NodeType::object && is_one_of(term, "_z")) {
            // The name of the settings is not the board's.
            const std::string name = builder.name;
            read_object(member, builder);
            builder.name = has_any(key.pattern, "g") ? builder.name : name;
        } else if (term != Term::remark && holds_numbers(member)) {
            builder.leave_out(member.key, member.line);
        }
    }
    for (const JsonNode* stray : strays) {
        read_stray(with_header(*stray, header), builder);
    }
}

} // namespace

void read_json(const JsonNode& root, BoardBuilder& builder) {
    for (const JsonNode& member : root.children) {
        if (lower_case(trimmed(member.key)) == "format" && number_in(member.text) > board_format) {
            throw Flaw(
                member.line,
                tr("it was written by a newer version of the game (format {0}); this one reads format {1}",
                   excerpt(member.text), board_format));
        }
    }
    root.type == NodeType::list ? read_jumps(root, Term::jump, builder) : read_object(root, builder);
}

} // namespace pegs::snakes
