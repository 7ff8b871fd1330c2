#pragma once

#include "base/text.hpp"
#include "base/translate.hpp"

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// The table of a program's flags and commands. The parser, the help, the manual pages and completion all read
// it.
namespace pegs {

/// Thrown by a flag's reader, with a sentence that says what the flag accepts.
struct BadValue : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

/// A value for a shell to complete.
struct Offer {
    /// Words that the shell replaces by names.
    static constexpr const char* any_file = "<file>";
    static constexpr const char* any_folder = "<folder>";

    std::string word;
    std::string group; ///< The game that it names or is for, if it is not for all.
};

/// Something that can be given on the command line.
struct Flag {
    std::string name; ///< "--seed", or with no dashes an argument known by its place.
    std::string
        value; ///< How the help shows its value. Empty for a switch, whose reader is given "on" or "off".
    std::string help;
    std::function<void(std::string_view)> read;
    bool required = false;     ///< If it is left out, its reader is given empty text to refuse.
    std::string group;         ///< The game that it is for, which is its heading in the help.
    std::vector<Offer> offers; ///< Not needed for a `value` of FILE, DIR or "this|that".

    bool is_argument() const { return !name.starts_with('-'); }
    bool is_switch() const { return value.empty(); }
    /// A switch's "--no-bump".
    std::string opposite() const { return "--no-" + name.substr(2); }
    /// Hands the reader what was given, which for a switch is a word such as "true". Throws `BadValue`.
    void take(std::string_view text) const;
};

/// A program, or one of its commands. Flags are read in the order listed, whatever order they were typed
/// in, so a reader can rely on those above it.
struct Command {
    std::string name;
    std::string other_spelling;
    std::string help;
    std::vector<Flag> flags;
    std::vector<Command> commands; ///< If there are any, one must be chosen.
    std::function<void()> run;     ///< Called once all the flags are read.
    std::string group;             ///< The game that it is for, if it is not for all.
};

/// A command, with what it has from those that lead to it.
struct CommandPath {
    explicit CommandPath(const Command& program);

    /// One of its commands, which takes its own flags and then those of this one that have other names.
    CommandPath then(const Command& inner) const;
    /// Whether what is marked with this group is of any use here.
    bool concerns(const std::string& other) const { return group.empty() || other.empty() || group == other; }
    /// Each way to write a flag that is of use here.
    std::vector<std::string> spellings() const;

    const Command* command;
    std::string words; ///< "board print". Empty for the program itself.
    std::string group;
    std::vector<Flag> flags;
};

/// One list of flags from several, in their order.
std::vector<Flag> together(const std::vector<std::vector<Flag>>& groups);

Flag switch_flag(const std::string& name, const std::string& help, auto& on) {
    return {.name = name, .help = help, .read = [&on](std::string_view state) { on = state == "on"; }};
}

/// Throws `BadValue` for anything but a number from `low` to `high`.
template <class Number>
Number read_whole(std::string_view text, Number low, Number high) {
    const auto number = parse_whole<Number>(trimmed(text));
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

/// What "true", "no", "0" and the like mean, in any letter case.
std::optional<bool> parse_state(std::string_view text);

/// The items between commas, semicolons or spaces. One that was left out, as in "1,,2", is empty.
std::vector<std::string_view> list_items(std::string_view text);

/// Without the spaces at its ends and around a sign: "6+6" from "6 + 6".
std::string closed_up(std::string_view text, std::string_view sign);

} // namespace pegs
