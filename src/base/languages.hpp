#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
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
    /// Those `on_call` are put there only once they are spoken.
    Languages(std::filesystem::path folder, std::vector<std::string> wanted,
              std::vector<Language> on_call = {});

    /// English, then the others by their codes. It reads every catalogue, so keep the result.
    std::vector<Language> all() const;
    /// Switches `tr` at once. An empty code, or one with no catalogue, stands for the system's language.
    void speak(const std::string& code);
    /// The code that `speak` settled on.
    const std::string& spoken() const { return spoken_; }
    /// For a catalogue that has just come.
    void speak_again() { speak(std::exchange(asked_for_, std::nullopt).value_or("")); }
    std::filesystem::path catalogue_file(const std::string& code) const;

private:
    std::filesystem::path folder_;
    std::vector<std::string> wanted_;
    std::vector<Language> on_call_;
    std::optional<std::string> asked_for_;
    std::string spoken_ = "en";
};

/// The first that is set of LC_ALL, a category such as LC_PAPER, and LANG, or else the system's own.
std::string locale_for(const char* category);
/// The list in LANGUAGE, then the locale for LC_MESSAGES.
std::vector<std::string> wanted_locales();

/// Makes every thread's `tr` use this catalogue, or English for null.
void speak(std::shared_ptr<const Catalogue> catalogue);

} // namespace pegs
