#pragma once

#include "base/text.hpp"
#include "base/translate.hpp"

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pegs {

constexpr int status_done = 0;
constexpr int status_failed = 1;
constexpr int status_wrong_usage = 2;

/// Thrown by a flag's reader, with a sentence that says what the flag accepts.
struct BadValue : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

/// Something that can be given on the command line.
struct Flag {
    std::string name;  ///< "--seed", or with no dashes an argument known by its place.
    std::string value; ///< How the help shows its value. Empty for a switch.
    std::string help;
    std::function<void(std::string_view)> read;
    bool required = false; ///< If it is left out, its reader is given empty text to refuse.
    std::string group;     ///< Its heading in the help, if not the usual one.
};

/// A program, or one of its commands. Flags are read in the order listed, whatever order they were typed
/// in, so a reader can rely on those above it. A command takes its own flags, and then those of its
/// parent that have other names.
struct Command {
    std::string name;
    std::string other_spelling;
    std::string help;
    std::vector<Flag> flags;
    std::vector<Command> commands; ///< If there are any, one must be chosen.
    std::function<void()> run;     ///< Called once all the flags are read.
};

Flag switch_flag(std::string name, std::string help, bool& on);

/// One list of flags from several, in their order.
std::vector<Flag> together(const std::vector<std::vector<Flag>>& groups);

/// Reads the flags and runs the chosen command. If instead it printed the help, the version or an error,
/// it returns the status to exit with.
std::optional<int> obey(const Command& program, int argc, const char* const* argv);

/// Writes to standard output at once. Throws if that fails.
void print(std::string_view text);

/// Throws `BadValue` for anything but a number from `low` to `high`.
template <class Number>
Number read_whole(std::string_view text, Number low, Number high) {
    const auto number = parse_whole<Number>(text);
    if (!number || *number < low || *number > high) {
        throw BadValue(tr("Give a whole number from {0} to {1}.", low, high));
    }
    return *number;
}

/// A flag's reader, which puts such a number in `place`.
template <class Number>
auto whole_into(auto& place, Number low, Number high) {
    return [&place, low, high](std::string_view text) { place = read_whole(text, low, high); };
}

/// The same for a path. `advice` is for an empty one.
auto path_into(auto& place, const std::string& advice) {
    return [&place, advice](std::string_view text) {
        place = text.empty() ? throw BadValue(advice) : to_path(text);
    };
}

/// The place of `text` among `names`, in any letter case. Throws `BadValue` if it has none.
int read_choice(std::string_view text, const std::vector<std::string_view>& names);

} // namespace pegs
