#include "base/csv.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace pegs {
namespace {

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

bool would_be_misread(std::string_view text) {
    text = trimmed(text);
    const bool is_figure = text.find_first_of("0123456789") != std::string_view::npos &&
                           text.find_first_not_of("0123456789 .,:/-+%$()eE") == std::string_view::npos;
    return !text.empty() && (std::string_view("=+-@'").find(text.front()) != std::string_view::npos ||
                             is_figure || lower_case(text) == "true" || lower_case(text) == "false");
}

struct Spelling {
    std::string operator()(std::monostate /*empty*/) const { return {}; }
    std::string operator()(std::int64_t number) const { return std::to_string(number); }
    std::string operator()(double number) const { return fmt::format("{}", number); }
    std::string operator()(const std::string& given) const {
        const std::string text = without_controls(given);
        std::string cell = would_be_misread(text) ? "'" : "";
        for (const char byte : text) {
            cell.append(byte == '"' ? 2 : 1, byte);
        }
        // Some countries' spreadsheets part cells at a semicolon.
        return cell.find_first_of("\",;") == std::string::npos ? cell : '"' + cell + '"';
    }
    std::string operator()(const DataTable::Moment& moment) const { return moment.text; }
};

} // namespace

std::string csv_text(const DataTable& table) {
    std::string text = join(table.columns, ",") + '\n';
    for (const std::vector<DataTable::Cell>& row : table.rows) {
        text += join(mapped(row, [](const auto& cell) { return std::visit(Spelling(), cell); }), ",") + '\n';
    }
    // Excel reads UTF-8 only after a byte-order mark, which plain figures are spared for the sake of scripts.
    return std::ranges::all_of(text, is_ascii) ? text : "\xEF\xBB\xBF" + text;
}

} // namespace pegs
