#include "base/catalogue.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <stdexcept>

namespace pegs {
namespace {

constexpr std::size_t largest_mo_file = 4 << 20;
constexpr std::size_t mo_magic = 0x950412DE;

/// The bytes of a file. Reading past their end throws `std::out_of_range`.
class MoBytes {
public:
    explicit MoBytes(std::string bytes) : bytes_(std::move(bytes)), big_endian_(bytes_.starts_with('\x95')) {}

    std::size_t number(std::size_t at) const {
        std::size_t value = 0;
        for (std::size_t byte = 0; byte < 4; ++byte) {
            value = value << 8U | static_cast<unsigned char>(bytes_.at(at + (big_endian_ ? byte : 3 - byte)));
        }
        return value;
    }

    /// A table's row is a length and a place.
    std::string text(std::size_t table, std::size_t row) {
        const std::size_t length = number(table + 8 * row);
        const std::size_t place = number(table + 8 * row + 4);
        taken_ += length;
        // Texts never share bytes, so a small file cannot ask for much memory.
        if (taken_ > bytes_.size() || bytes_.at(place + length) != '\0') {
            throw std::out_of_range("a text overruns its place");
        }
        return bytes_.substr(place, length);
    }

private:
    std::string bytes_;
    bool big_endian_;
    std::size_t taken_ = 0;
};

std::vector<std::string> parts_of(std::string_view text, char between) {
    const std::vector<std::string_view> parts = split(text, {&between, 1});
    return {parts.begin(), parts.end()};
}

/// A stray brace counts as one, so that it too has to be in the English.
std::set<std::string_view> placeholders(std::string_view text) {
    std::set<std::string_view> found;
    for (std::size_t at = text.find_first_of("{}"); at < text.size(); at = text.find_first_of("{}")) {
        const std::size_t end = std::min(text.find('}', at), text.size() - 1) + 1;
        found.insert(text.substr(at, end - at));
        text.remove_prefix(end);
    }
    return found;
}

/// A plural form may say its count in words, and so leave `{0}` out.
bool can_stand_for(const std::string& form, const std::vector<std::string>& english) {
    std::set<std::string_view> given = placeholders(form);
    std::set<std::string_view> wanted = placeholders(english.back());
    if (english.size() > 1) {
        given.erase("{0}");
        wanted.erase("{0}");
    }
    return !form.empty() && given == wanted && is_utf8(form);
}

/// Also bounds how deep a rule can nest. Arabic's, one of the longest, has under 100 characters.
constexpr std::size_t longest_rule = 400;

using Number = unsigned long;

/// One of C's operators. Those that bind tighter have a higher rank.
struct Operator {
    std::string_view sign;
    int rank = 0;
    Number (*apply)(Number, Number) = nullptr;
};

constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b ? 1 : 0; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b ? 1 : 0; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b ? 1 : 0; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b ? 1 : 0; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b ? 1 : 0; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b ? 1 : 0; }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
}};

/// Works a rule out as it reads it.
class RuleReader {
public:
    RuleReader(std::string_view rule, Number n) : rest_(rule), n_(n) {}

    std::optional<Number> whole() {
        const Number value = choice();
        return broken_ || !rest().empty() ? std::nullopt : std::optional(value);
    }

private:
    std::string_view rest() {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t")));
        return rest_;
    }

    bool take(std::string_view sign) {
        const bool found = rest().starts_with(sign);
        rest_.remove_prefix(found ? sign.size() : 0);
        return found;
    }

    void expect(std::string_view sign) { broken_ = !take(sign) || broken_; }

    Number choice() {
        const Number condition = operation(1);
        if (!take("?")) {
            return condition;
        }
        const Number yes = choice();
        expect(":");
        const Number no = choice();
        return condition != 0 ? yes : no;
    }

    Number operation(int least_rank) {
        Number value = operand();
        while (const Operator* next = take_operator(least_rank)) {
            value = next->apply(value, operation(next->rank + 1));
        }
        return value;
    }

    const Operator* take_operator(int least_rank) {
        for (const Operator& each : operators) {
            if (each.rank >= least_rank && take(each.sign)) {
                return &each;
            }
        }
        return nullptr;
    }

    Number operand() {
        if (take("n")) {
            return n_;
        }
        if (take("!")) {
            return operand() == 0 ? 1 : 0;
        }
        if (take("(")) {
            const Number value = choice();
            expect(")");
            return value;
        }
        Number value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        broken_ = broken_ || error != std::errc();
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    std::string_view rest_;
    Number n_;
    bool broken_ = false;
};

} // namespace

Messages read_mo_file(const std::filesystem::path& file) {
    try {
        MoBytes bytes(read_ordinary_file(file, largest_mo_file));
        if (bytes.number(0) != mo_magic) {
            return {};
        }
        const std::size_t count = bytes.number(8);
        const std::size_t originals = bytes.number(12);
        const std::size_t translations = bytes.number(16);
        Messages messages;
        for (std::size_t row = 0; row < count; ++row) {
            messages.emplace_hint(messages.end(), bytes.text(originals, row), bytes.text(translations, row));
        }
        return messages;
    } catch (const std::out_of_range&) {
        return {};
    } catch (const FileError&) {
        return {};
    }
}

Catalogue::Catalogue(const Messages& messages) {
    for (const std::string& part : parts_of(header_field(messages, "Plural-Forms"), ';')) {
        if (const std::size_t at = part.find("plural="); at != std::string::npos) {
            plural_rule_ = part.substr(part.find('=', at) + 1);
        }
    }
    for (const auto& [original, translation] : messages) {
        if (original.empty()) {
            continue;
        }
        const std::vector<std::string> english = parts_of(original, '\0');
        std::vector<std::string> forms = parts_of(translation, '\0');
        if (std::ranges::all_of(forms, [&](const auto& form) { return can_stand_for(form, english); })) {
            forms_.emplace(english.front(), std::move(forms));
        } else {
            refused_.push_back(english.front());
        }
    }
}

std::optional<std::string_view> Catalogue::find(std::string_view english) const {
    const auto found = forms_.find(english);
    return found == forms_.end() ? std::nullopt : std::optional<std::string_view>(found->second.front());
}

std::optional<std::string_view> Catalogue::find(std::string_view one, std::int64_t count) const {
    const auto found = forms_.find(one);
    const auto form = plural_form(plural_rule_, static_cast<unsigned long>(std::llabs(count)));
    if (found == forms_.end() || !form || *form >= found->second.size()) {
        return std::nullopt;
    }
    return found->second[*form];
}

std::string header_field(const Messages& messages, std::string_view name) {
    const auto header = messages.find("");
    if (header == messages.end()) {
        return {};
    }
    const std::string start = std::string(name) + ": ";
    for (const std::string& line : parts_of(header->second, '\n')) {
        if (line.starts_with(start) && is_utf8(line)) {
            return line.substr(start.size());
        }
    }
    return {};
}

std::optional<unsigned long> plural_form(std::string_view rule, unsigned long n) {
    return rule.size() > longest_rule ? std::nullopt : RuleReader(rule, n).whole();
}

} // namespace pegs
