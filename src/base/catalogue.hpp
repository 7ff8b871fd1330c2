#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Not libintl, which needs each language's locale to be installed, and trusts the files that it reads.
namespace pegs {

/// English sentences and their translations. A zero byte parts plural forms, and the key "" holds the header.
using Messages = std::map<std::string, std::string, std::less<>>;

/// What msgfmt wrote to a file, or nothing at all if the file is missing or damaged.
Messages read_mo_file(const std::filesystem::path& file);

/// Which form a language uses for `n`, by a catalogue's rule such as `n != 1`. Nothing if the rule is broken.
std::optional<unsigned long> plural_form(std::string_view rule, unsigned long n);

/// One language's translations. It never changes, so threads may share it.
class Catalogue {
public:
    /// Leaves out a translation that is not UTF-8, or whose placeholders are not those of the English.
    explicit Catalogue(const Messages& messages);

    std::optional<std::string_view> find(std::string_view english) const;
    /// `one` is the English for a count of 1.
    std::optional<std::string_view> find(std::string_view one, std::int64_t count) const;
    /// The English of what was left out.
    const std::vector<std::string>& refused() const { return refused_; }

private:
    using Forms = std::map<std::string, std::vector<std::string>, std::less<>>;

    Forms forms_;
    std::string plural_rule_;
    std::vector<std::string> refused_;
};

/// The value of one line of the header, or else nothing.
std::string header_field(const Messages& messages, std::string_view name);

} // namespace pegs
