#pragma once

#include "base/catalogue.hpp"
#include "base/languages.hpp"

namespace pegs::test {

/// The catalogues that were built, on a system that asks for this language.
inline Languages shipped(const std::string& system = "en") {
    return {PEGS_LOCALE, {system}};
}

/// For English, every sentence stands for itself.
inline Messages messages_in(const std::string& code) {
    const std::string source = code == "en" ? shipped().all().back().code : code;
    Messages messages = read_mo_file(shipped().catalogue_file(source));
    for (auto& [english, translation] : messages) {
        translation = code == "en" && !english.empty() ? english : translation;
    }
    return messages;
}

} // namespace pegs::test
