#include "console/mistakes.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace pegs {
namespace {

/// How many letters must be added, dropped or changed to make one word of the other.
int slips_between(std::string_view typed, std::string_view name) {
    std::vector<int> row = tabulated(count_of(name) + 1, std::identity());
    for (const char letter : typed) {
        int diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const int changed = diagonal + (letter == name[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

std::string_view without_dashes(std::string_view word) {
    return word.substr(std::min(word.find_first_not_of('-'), word.size()));
}

/// A question and a space, if the word is the start of a name or a slip or two away from one.
std::string guess_at(std::string_view word, const std::vector<std::string>& names) {
    const std::string typed = lower_case(without_dashes(word));
    const auto slips = [&](const std::string& name) {
        const int count = slips_between(typed, without_dashes(name));
        return without_dashes(name).starts_with(typed) ? std::min(count, 1) : count;
    };
    const std::string& nearest = *std::ranges::min_element(names, {}, slips);
    return slips(nearest) <= std::min(count_of(typed) / 2, 2) ? tr("Did you mean {0}?", nearest) + ' ' : "";
}

std::vector<std::string> commands_taking(const std::string& flag, const CommandPath& path) {
    if (std::ranges::count(path.spellings(), flag) > 0) {
        return {path.words};
    }
    std::vector<std::string> found;
    for (const Command& inner : path.command->commands) {
        std::ranges::copy(commands_taking(flag, path.then(inner)), std::back_inserter(found));
    }
    return found;
}

std::string unknown_flag(const std::string& word, const Command& program, const CommandPath& path) {
    const std::string name = word.substr(0, word.find('='));
    if (const auto takers = commands_taking(name, CommandPath(program)); !takers.empty()) {
        return tr("{0} can only come after one of these commands: {1}.", name, join(takers, ", ")) + ' ';
    }
    return tr("There is no flag {0}.", in_quotes(name)) + ' ' + guess_at(name, path.spellings());
}

std::string command_names(const Command& command) {
    return join(mapped(command.commands, &Command::name), ", ");
}

std::string unknown_command(const std::string& word, const Command& command) {
    std::vector<std::string> names = mapped(command.commands, &Command::name);
    names.insert(names.end(), {"help", "--version"});
    const std::string guess = guess_at(word, names);
    return tr("There is no command {0}.", in_quotes(word)) + ' ' +
           (guess.empty() ? tr("Give one of these: {0}.", command_names(command)) + ' ' : guess);
}

std::string extra_word(const std::string& word, const Arguments& arguments) {
    std::string advice = guess_at(word, arguments.path.spellings());
    for (const Flag& flag : arguments.path.flags) {
        const auto given = arguments.given.find(flag.name);
        if (given != arguments.given.end() && flag.is_switch() && parse_state(word)) {
            advice = tr("A switch stands alone, like {0} or {1}.", flag.name, flag.opposite()) + ' ';
        } else if (given != arguments.given.end() && given->second.ends_with(',')) {
            advice = tr("Put the whole value of {0} in quotes.", flag.name) + ' ';
        }
    }
    return tr("{0} is one word too many.", in_quotes(word)) + ' ' + advice;
}

} // namespace

std::string in_quotes(std::string_view typed) {
    return '\'' + printable(typed, std::string::npos) + '\'';
}

std::optional<std::string> mistake_in(const Command& program, const Arguments& arguments) {
    const Command& command = *arguments.path.command;
    const std::string more = tr("Try --help for more.");
    if (!arguments.strangers.empty()) {
        const std::string& word = arguments.strangers.front();
        if (word.starts_with('-')) {
            return unknown_flag(word, program, arguments.path) + more;
        }
        return (command.commands.empty() ? extra_word(word, arguments) : unknown_command(word, command)) +
               more;
    }
    if (!command.commands.empty()) {
        return tr("Give a command: {0}.", command_names(command)) + ' ' + more;
    }
    return std::nullopt;
}

std::string sentence_for(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return tr("There is not enough memory for this.");
    }
    if (const auto* refusal = dynamic_cast<const std::system_error*>(&error)) {
        return tr("The system refused a request: {0}.", refusal->code().message());
    }
    if (dynamic_cast<const std::runtime_error*>(&error) != nullptr) {
        return error.what();
    }
    return tr("The program has a fault. Please report what you asked of it.");
}

} // namespace pegs
