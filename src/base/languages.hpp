#pragma once

#include "base/system.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pegs {

class Catalogue;

/// A language's code, such as `de`, and what its speakers call it.
struct Language {
    std::string code;
    std::string name;

    bool operator==(const Language&) const = default;
};

/// The languages that the game has catalogues for, and those that the system asks for.
class Languages {
public:
    /// English alone.
    Languages() = default;
    /// `folder` holds `CODE/LC_MESSAGES/pegs-and-ladders.mo`. `wanted` has locale names, the best first.
    Languages(std::filesystem::path folder, std::vector<std::string> wanted);

    /// English, then the others by their codes. It reads every catalogue, so keep the result.
    std::vector<Language> all() const;
    /// Switches `tr` at once. An empty code, or one with no catalogue, stands for the system's language.
    void speak(const std::string& code);
    std::filesystem::path catalogue_file(const std::string& code) const;

private:
    std::filesystem::path folder_;
    std::vector<std::string> wanted_;
    std::optional<std::string> spoken_;
};

/// The first that is set of LC_ALL, a category such as LC_PAPER, and LANG.
std::string locale_for(const char* category);
/// The list in LANGUAGE, then the locale for LC_MESSAGES.
std::vector<std::string> wanted_locales();

/// Makes every thread's `tr` use this catalogue, or English for null.
void speak(std::shared_ptr<const Catalogue> catalogue);

/// "5 Mar 2026" and "16:40", by this computer's time zone.
std::string date(Timestamp time);
std::string time_of_day(Timestamp time);

} // namespace pegs
