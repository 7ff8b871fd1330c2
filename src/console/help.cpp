#include "console/help.hpp"

#include <algorithm>
#include <utility>

namespace pegs {
namespace {

std::string term_for(const Flag& flag) {
    if (flag.is_argument()) {
        return flag.value;
    }
    return flag.name + ' ' + (flag.is_switch() ? "/ " + flag.opposite() : flag.value);
}

std::string help_lines(const HelpEntry& entry) {
    constexpr std::size_t column = 30;
    const std::string new_line = '\n' + std::string(column, ' ');
    const std::string term = "  " + entry.term + "  ";
    return (term.size() <= column ? fmt::format("{:{}}", term, column) : "  " + entry.term + new_line) +
           join(split(entry.meaning, "\n"), new_line) + '\n';
}

std::string usage(const std::string& called, const CommandPath& path) {
    std::string line = path.command->commands.empty() ? called : called + " COMMAND";
    for (const Flag& flag : path.flags) {
        if (flag.required) {
            line += ' ' + term_for(flag);
        } else if (flag.is_argument()) {
            line += " [" + term_for(flag) + ']';
        }
    }
    return tr("Usage: {0} [OPTIONS]", line);
}

} // namespace

HelpEntry help_entry(const Command& command) {
    return {command.other_spelling.empty() ? command.name : command.name + ", " + command.other_spelling,
            command.help};
}

std::vector<HelpEntry> flag_entries(const CommandPath& path) {
    std::vector<HelpEntry> entries{{"-h,--help", tr("Show the help")}, {"--version", tr("Show the version")}};
    for (const Flag& flag : path.flags) {
        // Each goes after the last of its group.
        const auto last = std::ranges::find(entries.rbegin(), entries.rend(), flag.group, &HelpEntry::group);
        const auto place = last == entries.rend() ? entries.end() : last.base();
        if (path.concerns(flag.group)) {
            entries.insert(flag.is_argument() ? entries.begin() : place,
                           {term_for(flag), flag.help, flag.group});
        }
    }
    return entries;
}

std::string help_text(const std::string& program, const CommandPath& path) {
    const std::string words = path.words.empty() ? "" : ' ' + path.words;
    std::string text = path.command->help + '\n' + usage(program + words, path) + '\n';
    if (!path.command->commands.empty()) {
        text += '\n' + tr("Commands:") + '\n';
        for (const Command& inner : path.command->commands) {
            text += help_lines(help_entry(inner));
        }
        text += help_lines({"help COMMAND", tr("Show a command's own options")});
    }
    text += '\n' + tr("Options:") + '\n';
    std::string group;
    for (const HelpEntry& entry : flag_entries(path)) {
        if (std::exchange(group, entry.group) != entry.group) {
            text += '\n' + group + ":\n";
        }
        text += help_lines(entry);
    }
    return text;
}

} // namespace pegs
