#include "base/languages.hpp"

#include "base/catalogue.hpp"
#include "base/disk.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <sstream>
#include <utility>

namespace pegs {
namespace {

/// The language in use. As with gettext it belongs to the whole program, since any room on any thread may
/// need a sentence. A reader holds on to its catalogue, so a switch never pulls one away.
struct Spoken {
    std::mutex mutex;
    std::shared_ptr<const Catalogue> catalogue;
};

Spoken& spoken() {
    static Spoken language;
    return language;
}

std::shared_ptr<const Catalogue> spoken_catalogue() {
    const std::scoped_lock lock(spoken().mutex);
    return spoken().catalogue;
}

std::string filled_in(std::optional<std::string_view> translation, const char* english,
                      fmt::format_args values) {
    try {
        return fmt::vformat(translation.value_or(english), values);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, values);
    }
}

/// `pt_BR.UTF-8` is served by `pt_BR`, or else by `pt`.
std::vector<std::string> codes_serving(const std::string& locale) {
    if (locale.empty() || locale.find('/') != std::string::npos) {
        return {};
    }
    return {locale.substr(0, locale.find_first_of(".@")), locale.substr(0, locale.find_first_of("_-.@"))};
}

} // namespace

void speak(std::shared_ptr<const Catalogue> catalogue) {
    const std::scoped_lock lock(spoken().mutex);
    spoken().catalogue.swap(catalogue);
}

std::string translate(const char* english, fmt::format_args values) {
    const std::shared_ptr<const Catalogue> catalogue = spoken_catalogue();
    return filled_in(catalogue ? catalogue->find(english) : std::nullopt, english, values);
}

std::string translate(const char* one, const char* many, std::int64_t count, fmt::format_args values) {
    const std::shared_ptr<const Catalogue> catalogue = spoken_catalogue();
    return filled_in(catalogue ? catalogue->find(one, count) : std::nullopt, count == 1 ? one : many, values);
}

Languages::Languages(std::filesystem::path folder, std::vector<std::string> wanted,
                     std::vector<Language> on_call)
    : folder_(std::move(folder)), wanted_(std::move(wanted)), on_call_(std::move(on_call)) {}

std::filesystem::path Languages::catalogue_file(const std::string& code) const {
    return folder_.empty() ? folder_ : folder_ / to_path(code) / "LC_MESSAGES" / "pegs-and-ladders.mo";
}

std::vector<Language> Languages::all() const {
    std::vector<Language> found{{"en", "English"}};
    if (!on_call_.empty()) {
        found.insert(found.end(), on_call_.begin(), on_call_.end());
        return found;
    }
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; entry != end;
         entry.increment(error)) {
        const std::string code = to_text(entry->path().filename());
        if (const Messages messages = read_mo_file(catalogue_file(code)); !messages.empty()) {
            const std::string name = header_field(messages, "X-Language-Name");
            found.push_back({code, name.empty() ? code : name});
        }
    }
    std::ranges::sort(found.begin() + 1, found.end(), {}, &Language::code);
    return found;
}

void Languages::speak(const std::string& code) {
    if (std::exchange(asked_for_, code) == code) {
        return;
    }
    std::vector<std::string> locales = wanted_;
    locales.insert(locales.begin(), code);
    locales.emplace_back("en");
    for (const std::string& locale : locales) {
        for (const std::string& each : codes_serving(locale)) {
            const Messages messages = each == "en" ? Messages() : read_mo_file(catalogue_file(each));
            if (each == "en" || !messages.empty() ||
                std::ranges::count(on_call_, each, &Language::code) > 0) {
                spoken_ = each;
                pegs::speak(messages.empty() ? nullptr : std::make_shared<const Catalogue>(messages));
                return;
            }
        }
    }
}

std::string locale_for(const char* category) {
    for (const char* name : {"LC_ALL", category, "LANG"}) {
        if (std::string locale = environment_variable(name); !locale.empty()) {
            return locale;
        }
    }
    return system_locale(category);
}

std::vector<std::string> wanted_locales() {
    std::vector<std::string> locales;
    std::istringstream list(environment_variable("LANGUAGE"));
    for (std::string locale; std::getline(list, locale, ':');) {
        locales.push_back(locale);
    }
    if (std::string locale = locale_for("LC_MESSAGES"); !locale.empty()) {
        locales.push_back(std::move(locale));
    }
    return locales;
}

} // namespace pegs
