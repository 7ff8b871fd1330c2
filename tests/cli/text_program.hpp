#pragma once

#include "support/process.hpp"

#include <sstream>

namespace pegs::test {

/// Runs the text program with these words as its arguments, and an empty data folder.
inline Outcome text_program(const std::string& arguments, const std::string& input = "") {
    const TempDir data_home;
    Command command{.arguments = {PEGS_TEXT_PROGRAM},
                    .input = input,
                    .environment = {{"XDG_DATA_HOME", data_home.path().string()},
                                    {"APPDATA", data_home.path().string()}}};
    std::istringstream words(arguments);
    for (std::string word; words >> word;) {
        command.arguments.push_back(word);
    }
    return run(command);
}

/// Runs a line of shell in a folder, which is also the data folder's parent. `pegs` is the text program.
inline Outcome in_shell(const TempDir& folder, const std::string& line) {
    return run({.arguments = {"bash", "-c", R"(pegs() { "$0" "$@"; }; cd "$1" || exit; )" + line,
                              PEGS_TEXT_PROGRAM, folder.path().string()},
                .environment = {{"XDG_DATA_HOME", folder.path().string()}}});
}

inline bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

} // namespace pegs::test
