#pragma once

#include "base/mo_file.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace pegs {

/// One language's translations. It never changes, so threads may share it.
class Catalogue {
public:
    /// Leaves out a translation that is not UTF-8, or whose placeholders are not those of the English.
    explicit Catalogue(const Messages& messages);

    std::optional<std::string_view> find(std::string_view english) const;
    /// `one` is the English for a count of 1.
    std::optional<std::string_view> find(std::string_view one, long count) const;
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
