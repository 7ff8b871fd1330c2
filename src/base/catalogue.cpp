#include "base/catalogue.hpp"

#include "base/text.hpp"

#include <algorithm>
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

std::optional<std::string_view> Catalogue::find(std::string_view one, long count) const {
    const auto found = forms_.find(one);
    const auto form = plural_form(plural_rule_, static_cast<unsigned long>(std::labs(count)));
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

} // namespace pegs
