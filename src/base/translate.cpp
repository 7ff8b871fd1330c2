#include "base/translate.hpp"

#include "base/catalogue.hpp"
#include "base/languages.hpp"

#include <fmt/format.h>

#include <mutex>

namespace pegs {
namespace {

/// The language in use. As with gettext it belongs to the whole program, since any room on any thread may
/// need a sentence. A reader holds on to its catalogue, so a switch never pulls one away.
class Spoken {
public:
    std::shared_ptr<const Catalogue> get() {
        const std::scoped_lock lock(mutex_);
        return catalogue_;
    }
    void set(std::shared_ptr<const Catalogue> catalogue) {
        const std::scoped_lock lock(mutex_);
        catalogue_.swap(catalogue);
    }

private:
    std::mutex mutex_;
    std::shared_ptr<const Catalogue> catalogue_;
};

Spoken& spoken() {
    static Spoken language;
    return language;
}

std::string filled_in(std::optional<std::string_view> translation, const char* english,
                      fmt::format_args values) {
    try {
        return fmt::vformat(translation.value_or(english), values);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, values);
    }
}

} // namespace

void speak(std::shared_ptr<const Catalogue> catalogue) {
    spoken().set(std::move(catalogue));
}

std::string translate(const char* english, fmt::format_args values) {
    const std::shared_ptr<const Catalogue> catalogue = spoken().get();
    return filled_in(catalogue ? catalogue->find(english) : std::nullopt, english, values);
}

std::string translate(const char* one, const char* many, long count, fmt::format_args values) {
    const std::shared_ptr<const Catalogue> catalogue = spoken().get();
    return filled_in(catalogue ? catalogue->find(one, count) : std::nullopt, count == 1 ? one : many, values);
}

} // namespace pegs
